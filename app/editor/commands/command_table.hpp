// The one table behind the menus, the toolbar, the keys, the command palette and the help screen.
#pragma once

#include "editor/platform/input.hpp"

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

namespace plonk::editor {

class Editor;
class Preferences;

using Action = std::function<void(Editor&)>;
using Condition = std::function<bool(const Editor&)>;

/// After the items whose `order` is the same or lower.
template <class Item>
void insert_in_order(std::vector<Item>& items, Item item) {
    const auto place = std::ranges::upper_bound(items, item.order, {}, &Item::order);
    items.insert(place, std::move(item));
}

struct Command {
    std::string id;    ///< "file.save"
    std::string label; ///< "Save as..."
    /// "File", or "File/Export" for a submenu. If empty, only keys and the command palette reach it.
    std::string menu;
    int order = 0;                      ///< Within the menu. A line comes between the hundreds.
    std::vector<std::string> shortcuts; ///< Commands may share a key if they are never enabled together.
    Action run;
    bool needs_document = true; ///< The conditions are asked only when this is met.
    Condition enabled;
    Condition checked;
    Condition shown; ///< For what only some kits have: while false, it is not even listed.
    /// For a list that changes, such as recent files: the row stands for the commands that this gives, in a submenu.
    std::function<std::vector<Command>(const Editor&)> children;
};

class CommandTable {
public:
    explicit CommandTable(Preferences& preferences) : preferences_(preferences) {}

    void add(Command command);
    /// In menu order.
    const std::vector<Command>& all() const { return commands_; }
    const Command& named(std::string_view id) const;
    /// Those that are shown now, with each list of children spelled out.
    std::vector<Command> listed(const Editor& editor) const;

    /// The user's keys for the command if they have chosen any, and otherwise its own.
    std::vector<std::string> keys_of(const Command& command) const;
    /// The first of them, or nothing.
    std::string key_of(const Command& command) const;
    /// "Pencil (B)", for tooltips.
    std::string label_with_key(const Command& command) const;
    /// The enabled command that has this key.
    std::optional<Command> for_key(Shortcut key, const Editor& editor) const;

    /// Makes this the command's only key, or with none leaves it without. Other commands lose that key.
    void rebind(const Editor& editor, const Command& command, std::optional<Shortcut> key);
    void restore_default_keys(const Editor& editor);

private:
    Preferences& preferences_;
    std::vector<Command> commands_;
};

/// A command that turns the preference of the same name on and off.
Command toggle_command(std::string id, std::string label, std::string menu, int order,
                       std::vector<std::string> shortcuts = {});

bool is_shown(const Command& command, const Editor& editor);
bool is_enabled(const Command& command, const Editor& editor);
bool is_checked(const Command& command, const Editor& editor);

} // namespace plonk::editor

#include "editor/commands/command_table.hpp"

#include "editor/editor.hpp"

#include <algorithm>

namespace plonk::editor {
namespace {

std::string key_preference(const Command& command) {
    return "keys." + command.id;
}

bool has_what_it_needs(const Command& command, const Editor& editor) {
    return !command.needs_document || editor.has_document();
}

} // namespace

void CommandTable::add(Command command) {
    insert_in_order(commands_, std::move(command));
}

const Command& CommandTable::named(std::string_view id) const {
    return commands_.at(std::ranges::find(commands_, id, &Command::id) - commands_.begin());
}

std::vector<std::string> CommandTable::keys_of(const Command& command) const {
    const std::string preference = key_preference(command);
    return preferences_[preference].is_array() ? preferences_.texts(preference) : command.shortcuts;
}

std::string CommandTable::key_of(const Command& command) const {
    const std::vector<std::string> keys = keys_of(command);
    return keys.empty() ? "" : keys[0];
}

std::string CommandTable::label_with_key(const Command& command) const {
    const std::string key = key_of(command);
    return key.empty() ? command.label : command.label + " (" + key + ")";
}

std::vector<Command> CommandTable::listed(const Editor& editor) const {
    std::vector<Command> result;
    for (const Command& command : commands_) {
        if (!command.children && is_shown(command, editor)) {
            result.push_back(command);
        } else if (command.children && is_enabled(command, editor)) {
            for (Command& child : command.children(editor)) {
                child.menu = command.menu.empty() ? "" : command.menu + "/" + command.label;
                child.order = command.order;
                child.needs_document = command.needs_document;
                child.shown = command.shown;
                result.push_back(std::move(child));
            }
        }
    }
    return result;
}

std::optional<Command> CommandTable::for_key(Shortcut key, const Editor& editor) const {
    std::optional<Command> found;
    for (const Command& command : listed(editor)) {
        const auto matches = [&](const std::string& name) { return parse_shortcut(name) == key; };
        // A kit's own command is the more particular, so it wins over a general one.
        if (std::ranges::any_of(keys_of(command), matches) && is_enabled(command, editor) &&
            (!found || command.shown)) {
            found = command;
        }
    }
    return found;
}

void CommandTable::rebind(const Editor& editor, const Command& command, std::optional<Shortcut> key) {
    for (const Command& other : listed(editor)) {
        std::vector<std::string> keys = keys_of(other);
        if (key && std::erase_if(keys, [&](const std::string& name) { return parse_shortcut(name) == key; }) > 0) {
            preferences_.set(key_preference(other), Array(keys.begin(), keys.end()));
        }
    }
    preferences_.set(key_preference(command), key ? Array{shortcut_name(*key)} : Array{});
}

void CommandTable::restore_default_keys(const Editor& editor) {
    for (const Command& command : listed(editor)) {
        preferences_.set(key_preference(command), {});
    }
}

Command toggle_command(std::string id, std::string label, std::string menu, int order,
                       std::vector<std::string> shortcuts) {
    return {.id = id,
            .label = std::move(label),
            .menu = std::move(menu),
            .order = order,
            .shortcuts = std::move(shortcuts),
            .run = [id](Editor& editor) { editor.preferences.set(id, !editor.preferences.flag(id)); },
            .checked = [id](const Editor& editor) { return editor.preferences.flag(id); }};
}

bool is_shown(const Command& command, const Editor& editor) {
    return !command.shown || (has_what_it_needs(command, editor) && command.shown(editor));
}

bool is_enabled(const Command& command, const Editor& editor) {
    return has_what_it_needs(command, editor) && is_shown(command, editor) &&
           (!command.enabled || command.enabled(editor));
}

bool is_checked(const Command& command, const Editor& editor) {
    return command.checked && has_what_it_needs(command, editor) && command.checked(editor);
}

} // namespace plonk::editor

#include "editor/kits/described_values.hpp"

#include "editor/platform/imgui_adapter.hpp"
#include "editor/ui/option_form.hpp"

namespace plonk::editor {

OptionList with_undescribed(OptionList described, const Record& values) {
    for (const auto& [name, value] : values) {
        if (!find_option(described, name) && !value.is_array() && !value.is_record()) {
            const OptionType number = value.is_integer() ? OptionType::integer : OptionType::real;
            described.push_back({.name = name,
                                 .type = value.is_flag()   ? OptionType::flag
                                         : value.is_text() ? OptionType::text
                                                           : number,
                                 .help = "The kit does not describe this"});
        }
    }
    return described;
}

std::optional<Value> value_field(Editor& editor, const Option& option, const Record& values, Record& typed) {
    if (!is_widget_active()) {
        typed.erase(option.name);
    }
    Record shown;
    store_value(shown, option.name, typed.contains(option.name) ? typed[option.name] : values[option.name]);
    if (!ui::option_field(editor, option, shown)) {
        return std::nullopt;
    }
    if (!ui::form_problem({option}, shown).empty()) {
        typed.set(option.name, shown[option.name]);
        return std::nullopt;
    }
    typed.erase(option.name);
    return shown.contains(option.name) ? shown[option.name] : option.fallback;
}

void store_value(Record& values, const std::string& name, const Value& value) {
    value.is_null() ? values.erase(name) : void(values.set(name, value));
}

} // namespace plonk::editor

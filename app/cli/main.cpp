// Turns the arguments into a call of one command, and its failure into a message and an exit status.
#include "base/text.hpp"
#include "base/version.hpp"
#include "cli/command.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstdio>

namespace plonk::cli {
namespace {

constexpr int bad_input = 1;
constexpr int bad_usage = 2;

using Arguments = std::vector<std::string>;

void print_message(std::string_view message) {
    std::fputs(text("plonk: {}\n", message).c_str(), stderr);
}

std::string placeholder_of(const Option& option) {
    switch (option.type) {
    case OptionType::choice: return join(option.choices, "|");
    case OptionType::text: return "TEXT";
    case OptionType::path: return "FILE";
    case OptionType::size: return "WxH";
    case OptionType::point: return "X,Y";
    case OptionType::rectangle: return "X,Y,WxH";
    case OptionType::range: return "A-B";
    default: return "N";
    }
}

void add_option(CLI::App& parser, const Option& option, Record& values) {
    const std::string name = "--" + option.name;
    if (option.type == OptionType::flag) {
        const bool is_on = option.fallback == Value(true);
        parser.add_flag_function(
            is_on ? name + ",!--no-" + option.name : name, [&](std::int64_t on) { values.set(option.name, on > 0); },
            option.help);
        return;
    }
    const auto store = [&](const Arguments& typed) {
        values.set(option.name, option.repeatable ? Value(Array(typed.begin(), typed.end())) : Value(typed.back()));
        return true;
    };
    CLI::Option* added = parser.add_option(name, store, option.help);
    added->option_text(placeholder_of(option) +
                       (option.fallback.is_null() ? "" : " [" + option.fallback.display() + "]"));
    added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    if (option.repeatable && option.type == OptionType::path) {
        added->expected(1, -1)->allow_extra_args();
    }
}

/// The parser compares each option that it is given with all the others, which would be a tenth of a short run.
bool may_need(const Arguments& arguments, const Option& option) {
    return std::ranges::any_of(arguments, [&](std::string_view argument) {
        return argument.starts_with("-h") || argument.starts_with("--help") ||
               (argument.starts_with("--") && argument.contains(option.name));
    });
}

int run_command(const Command& command, const std::string& called, Arguments arguments, Invocation& call) {
    CLI::App parser(command.summary, called);
    parser.allow_extras();
    parser.allow_windows_style_options(false);
    std::string input;
    std::string output;
    if (command.input != Need::none) {
        parser.add_option("INPUT", input, "The file to read")->required(command.input == Need::required);
    }
    if (command.output != Need::none) {
        parser.add_option("-o,--output", output, "The file to write; - is standard output")
            ->required(command.output == Need::required)
            ->option_text("FILE");
    }
    const OptionList options = command.options();
    Record values;
    for (const Option& option : options) {
        if (may_need(arguments, option)) {
            add_option(parser, option, values);
        }
    }
    try {
        std::ranges::reverse(arguments);
        parser.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        std::fputs(parser.help().c_str(), stdout);
        return 0;
    } catch (const CLI::ParseError& error) {
        fail_usage("{}; see `{} --help`", error.what(), called);
    }
    if (parser.remaining_size() > 0) {
        fail_usage("`{0}` does not take {1}; see `{0} --help`", called, join(parser.remaining(), " "));
    }
    if (command.output == Need::required && output.empty()) {
        fail_usage("-o has an empty name; give it the file to write");
    }
    call = {to_path(input), to_path(output), Options(options, values)};
    if (!command.works_in_place) {
        refuse_writing_over_input(call);
    }
    in_file(input, [&] { command.run(call); });
    return 0;
}

std::string menu_text(const std::vector<Command>& commands, const std::string& called) {
    std::string menu = text("Usage: {} COMMAND [INPUT] [-o OUTPUT] [OPTIONS]\n\n", called);
    for (const Command& command : commands) {
        menu += text("  {:<12}{}\n", command.name, command.summary);
    }
    return menu + text("\n`{} COMMAND --help` lists a command's options.\n", called);
}

/// Only the chosen command is given to the parser, which keeps start-up short.
int dispatch(const std::vector<Command>& commands, const std::string& called, Arguments arguments, Invocation& call) {
    if (arguments.empty() || arguments[0] == "--help" || arguments[0] == "-h") {
        std::fputs(menu_text(commands, called).c_str(), arguments.empty() ? stderr : stdout);
        return arguments.empty() ? bad_usage : 0;
    }
    const auto command = std::ranges::find(commands, arguments[0], &Command::name);
    if (command == commands.end()) {
        std::vector<std::string> names;
        std::ranges::transform(commands, std::back_inserter(names), &Command::name);
        fail_usage("\"{}\" cannot follow `{}`; choose {}", arguments[0], called, list_alternatives(names));
    }
    arguments.erase(arguments.begin());
    const std::string full_name = called + " " + command->name;
    return command->kinds ? dispatch(command->kinds(), full_name, std::move(arguments), call)
                          : run_command(*command, full_name, std::move(arguments), call);
}

int run(const Arguments& arguments) {
    if (arguments == Arguments{"--version"}) {
        std::puts(text("plonk {}", version()).c_str());
        return 0;
    }
    Invocation call;
    std::string failure;
    int status = bad_input;
    try {
        status = dispatch(all_commands(), "plonk", arguments, call);
    } catch (const Error& error) {
        failure = error.what();
        status = error.kind() == Error::Kind::usage ? bad_usage : bad_input;
    } catch (const std::bad_alloc&) {
        failure = to_text(call.input.empty() ? call.output : call.input) + ": there is not enough memory for this";
    } catch (const std::exception& error) {
        failure = error.what();
    }
    for (const std::string& warning : call.warnings) {
        print_message(text("{}{}warning: {}", to_text(call.input), call.input.empty() ? "" : ": ", warning));
    }
    if (!failure.empty()) {
        print_message(failure);
    }
    return status;
}

} // namespace
} // namespace plonk::cli

int main(int argc, char** argv) {
    return plonk::cli::run({argv + 1, argv + argc});
}

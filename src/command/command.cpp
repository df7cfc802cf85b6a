#include "command/command.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <atomic>
#include <csignal>
#include <iostream>

#include "command/terminal.h"
#include "core/version.h"

namespace goldstone::command {
namespace {

std::atomic<bool> interrupt_seen{false};

class Program : public CLI::App {
public:
    using CLI::App::App;
    std::vector<std::shared_ptr<void>> kept;
};

// CLI11 reads 010 as octal, 0x10 as hex and -1 as a huge unsigned number.
std::string make_decimal(std::string& text) {
    if (text.empty() || text.find_first_not_of("0123456789") != std::string::npos) {
        return "'" + text + "' is not a whole number of 0 or more";
    }
    text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
    return {};
}

template <class T>
constexpr bool is_integer = std::is_integral_v<T>;
template <class T>
constexpr bool is_integer<std::optional<T>> = std::is_integral_v<T>;

int report(const std::string& program, const std::string& problem, int exit_code) {
    std::cerr << program << ": " << problem << '\n';
    return exit_code;
}

}  // namespace

Option& Option::required() {
    option_->required();
    return *this;
}

Option& Option::one_of(const std::vector<std::string>& choices) {
    option_->transform(CLI::IsMember(choices, CLI::ignore_case));
    return *this;
}

Option& Option::between(std::int64_t low, std::int64_t high) {
    option_->check(CLI::Range(low, high).description(""));
    return *this;
}

Option& Option::needs(const Option& other) {
    option_->needs(other.option_);
    return *this;
}

Option& Option::needs_any(const std::vector<Option>& others) {
    option_->check([others](const std::string&) {
        std::string names;
        for (const Option& other : others) {
            if (other.option_->count() > 0) return std::string{};
            names.append(names.empty() ? "requires " : " or ").append(other.option_->get_name());
        }
        return names;
    });
    return *this;
}

Option& Option::excludes(const Option& other) {
    option_->excludes(other.option_);
    return *this;
}

Option& Option::shown_as(const std::string& name) {
    option_->type_name(name);
    return *this;
}

Command Command::subcommand(const std::string& name, const std::string& description) {
    app_->require_subcommand(1);
    return Command{app_->add_subcommand(name, description)};
}

void Command::examples(const std::vector<std::string>& lines) {
    std::string footer = "Examples:";
    for (const std::string& line : lines) footer += "\n  " + line;
    app_->footer(footer);
}

template <class T>
Option Command::option(const std::string& name, T& value, const std::string& help) {
    CLI::Option* added = app_->add_option(name, value, help);
    if constexpr (is_integer<T>) added->transform(CLI::Validator{make_decimal, ""})->type_name("N");
    if constexpr (std::is_integral_v<T> || std::is_same_v<T, std::string>) added->capture_default_str();
    if (name.starts_with('-')) added->allow_extra_args(false);
    return Option{added};
}

template Option Command::option(const std::string&, std::string&, const std::string&);
template Option Command::option(const std::string&, int&, const std::string&);
template Option Command::option(const std::string&, std::uint64_t&, const std::string&);
template Option Command::option(const std::string&, std::optional<std::string>&, const std::string&);
template Option Command::option(const std::string&, std::optional<int>&, const std::string&);
template Option Command::option(const std::string&, std::optional<std::uint64_t>&, const std::string&);
template Option Command::option(const std::string&, std::vector<std::string>&, const std::string&);

Option Command::flag(const std::string& name, bool& value, const std::string& help) {
    return Option{app_->add_flag(name, value, help)};
}

void Command::action(std::function<void()> run) { app_->callback(std::move(run)); }

void Command::keep(std::shared_ptr<void> value) {
    CLI::App* root = app_;
    while (root->get_parent() != nullptr) root = root->get_parent();
    static_cast<Program*>(root)->kept.push_back(std::move(value));
}

int run(const std::string& program, const std::string& description, int argc, char** argv,
        const std::function<void(Command)>& declare) {
    std::vector<std::string> arguments = open_terminal(argc, argv);
    // CLI11 expects the arguments in reverse order.
    std::ranges::reverse(arguments);
    Program app{description, program};
    app.set_version_flag("--version", program + " " + std::string{version()});
    try {
        declare(Command{&app});
        app.parse(arguments);
        return std::cout.flush() ? 0 : report(program, "cannot write to standard output", 1);
    } catch (const CLI::ParseError& error) {
        if (app.exit(error) == 0) return 0;
        alert_if_no_console(program, error.what());
        return 2;
    } catch (const BadInput& error) {
        return report(program, error.what(), 2);
    } catch (const std::bad_alloc&) {
        return report(program, "There is not enough memory to finish. Close other programs, or use a smaller file.", 1);
    } catch (const std::exception& error) {
        return report(program, error.what(), 1);
    }
}

void catch_interrupts() {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, [](int) { interrupt_seen = true; });
    }
}

bool interrupted() { return interrupt_seen; }

}  // namespace goldstone::command

// goldstone: the app.
#include <future>

#include "app/app.h"
#include "app/desktop/platform.h"
#include "command/command.h"
#include "command/terminal.h"
#include "command/web_flags.h"
#include "core/language.h"
#include "core/text.h"

namespace goldstone::app {
namespace {

struct Arguments {
    StartupOptions startup;
    std::optional<std::string> data;
    std::optional<std::string> class_name;
    std::optional<std::string> open;
    std::string bind = "0.0.0.0";
    std::optional<int> port;
    command::WebFlags web;
    std::optional<std::string> language;
};

StartupOptions read_startup_options(const Arguments& arguments) {
    StartupOptions startup = arguments.startup;
    startup.data = arguments.data ? std::filesystem::path{*arguments.data} : data_folder();
    if (arguments.class_name) {
        startup.hosted_class = store::Classes{startup.data}.find(*arguments.class_name);
        if (!startup.hosted_class)
            throw command::BadInput{Phrase("There is no class called “{0}”.", *arguments.class_name)};
    }
    startup.open = arguments.open;
    startup.bind = command::or_bad_input(net::parse_ip(arguments.bind));
    startup.port = arguments.port;
    startup.web = arguments.web.options(host::OfferedApp::ThisProgram);
    if (arguments.language) startup.language = language_named(*arguments.language);
    if (startup.join) command::or_bad_input(net::parse_address(*startup.join));
    if (const auto name = clean_name(startup.name.value_or("")); !name) throw command::BadInput{explain(name.error())};
    return startup;
}

// A signal handler may not call GLFW, so while this lives a thread polls for the interrupt and closes the window.
class InterruptWatcher {
public:
    explicit InterruptWatcher(Window& window) {
        command::catch_interrupts();
        thread_ = std::jthread{[&window, ended = lifetime_.get_future()] {
            while (ended.wait_for(Millis{200}) == std::future_status::timeout) {
                if (command::interrupted()) return window.close();
            }
        }};
    }

private:
    std::jthread thread_;
    std::promise<void> lifetime_;  // destroyed first, which wakes the thread
};

void run(const Arguments& arguments) try {
    StartupOptions startup = read_startup_options(arguments);
    Window window;
    App app{window, std::move(startup)};
    const InterruptWatcher watcher{window};
    window.run([&] { app.frame(); }, [&] { app.projector_frame(); });
} catch (const Failure& failure) {
    const Language language = language_named(arguments.language.value_or("")).value_or(system_language());
    command::alert_if_no_console("Goldstone", failure.phrase().in(language));
    throw;
} catch (const std::exception& error) {
    command::alert_if_no_console("Goldstone", error.what());
    throw;
}

void declare(command::Command program) {
    auto& arguments = program.arguments<Arguments>();
    StartupOptions& startup = arguments.startup;
    const auto host = program.flag("--host", startup.host, "Host a game at once, resuming any that is unfinished");
    const auto join =
        program.option("--join", startup.join, "Join the host at HOST or HOST:PORT").shown_as("ADDR").excludes(host);
    program.option("--class", arguments.class_name, "The class to host").shown_as("NAME").needs(host);
    program.option("--name", startup.name, "Your name").shown_as("NAME");
    program.option("--data", arguments.data, "The folder that hosted games are stored in").shown_as("DIR");
    program.option("--bind", arguments.bind, "Host and search on this address only").shown_as("IP");
    program.option("--port", arguments.port, "The UDP port to host on; 0 picks a free one").between(0, 65535);
    arguments.web.add_to(program);
    program.option("--lang", arguments.language, "The language, for this run").one_of({"en", "zh"});
    program.option("--open", arguments.open, "Open a gomoku record or a file of numbers")
        .shown_as("FILE")
        .excludes(host)
        .excludes(join);
    program.option("--host-key", startup.host_key, "With this, you are the host of a goldstone-cli serve")
        .shown_as("KEY")
        .needs(join);
    program.examples(
        {"goldstone", "goldstone --host --name Ada --data class", "goldstone --join 192.168.1.20 --lang zh"});
    program.action([&arguments] { run(arguments); });
}

}  // namespace
}  // namespace goldstone::app

int main(int argc, char** argv) {
    return goldstone::command::run("goldstone", "Golden Point and gomoku for everyone in the room.", argc, argv,
                                   goldstone::app::declare);
}

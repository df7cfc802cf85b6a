#include "commands.h"

int main(int argc, char** argv) {
    using namespace goldstone;
    return command::run("goldstone-cli", "Goldstone without a window: host, talk to a host, export and score.", argc,
                        argv, [](command::Command program) {
                            program.examples({"goldstone-cli serve --data class --golden --rounds 10"});
                            cli::add_record(program);
                            cli::add_score(program);
                        });
}

// The steps that every tool takes around its own work.
#include "tools/command.h"

#include "formats/output_file.h"

#include <stdlib.h>
#include <string.h>

static const command_t *const tools[] = {&slots_command, &assign_command, &march_command,
                                         &route_command, NULL};

const command_t *find_tool(const char *name) {
    for (int i = 0; tools[i]; i++) {
        if (strcmp(name, tools[i]->name) == 0) {
            return tools[i];
        }
    }
    return NULL;
}

void print_tools(void) {
    puts("\nTools:");
    for (int i = 0; tools[i]; i++) {
        printf("  %-12s%s\n", tools[i]->name, tools[i]->summary);
    }
}

static bool dispatch(const command_t *command, int argc, char **argv, problem_t *error) {
    arguments_t arguments;
    if (!parse_arguments(argc, argv, command->options, command->option_count, &arguments, error)) {
        return false;
    }
    if (arguments.help) {
        puts(command->usage);
        print_options(stdout, command->options, command->option_count);
        if (command->print_more_help) {
            command->print_more_help();
        }
        return true;
    }
    if (arguments.version) {
        puts("tiltyard " TY_VERSION);
        return true;
    }
    if (arguments.operand_count > command->operand_count) {
        return bad_input(error, "%s expects only %s, not also '%.60s'", argv[0], command->operands,
                         arguments.operands[command->operand_count]);
    }
    if (arguments.operand_count < command->operand_count) {
        return bad_input(error, "%s expects %s; see tiltyard %s --help", argv[0], command->operands,
                         argv[0]);
    }
    return command->run(&arguments, error);
}

int run_command(const command_t *command, int argc, char **argv) {
    problem_t error;
    output_file_t results;
    bool done = output_open(&results, "-", &error) && dispatch(command, argc, argv, &error) &&
                output_commit(&results, &error);
    return done ? EXIT_SUCCESS : problem_report(&error);
}

bool succeeded(ty_status status, problem_t *error) {
    if (status.error == TY_ERROR_ARGUMENT) {
        return bad_input(error, "%s", status.message);
    }
    return !status.error || failure(error, "%s", status.message);
}

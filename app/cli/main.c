/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-i18n.h"
#include "base/fl-names.h"
#include "config.h"
#include "fl-argv.h"
#include "fl-completion.h"
#include "fl-terminal.h"

#define PROGRAM "faultline-cli"
#define EXIT_USAGE 2

static const char *const section_titles[FL_N_SECTIONS] = {
  [FL_SECTION_SPECTRUM] = N_ ("On a spectrum:"),
  [FL_SECTION_TREE] = N_ ("On a working tree:"),
  [FL_SECTION_REGRESSION] = N_ ("On a regression:"),
  [FL_SECTION_SUITES] = N_ ("On suites of tests:"),
  [FL_SECTION_BUILD] = N_ ("To build a study:"),
  [FL_SECTION_COLLECT] = N_ ("To collect spectra:"),
  [FL_SECTION_READ] = N_ ("To read a study:"),
  [FL_SECTION_PAPER] = N_ ("To write a paper:"),
  [FL_SECTION_LABELS] = N_ ("To sort the changes to tests:"),
};

static char *
list_commands (void)
{
  GString *text = g_string_new (_ ("Usage: faultline-cli COMMAND [OPTION…]"));

  for (FlSection section = FL_SECTION_NONE + 1; section < FL_N_SECTIONS; section++)
    {
      g_string_append_printf (text, "\n\n%s", _ (section_titles[section]));
      for (const FlCommand *const *command = fl_commands; *command != NULL; command++)
        if ((*command)->section == section)
          g_string_append_printf (text, "\n  %-11s %s", (*command)->name, _ ((*command)->summary));
    }
  g_string_append_printf (text, "\n\n%s",
                          _ ("“faultline-cli COMMAND --help” lists a command’s options."));

  return g_string_free (text, FALSE);
}

static int
refuse_command (const char *name)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (const FlCommand *const *command = fl_commands; *command != NULL; command++)
    if ((*command)->section != FL_SECTION_NONE)
      g_ptr_array_add (names, (gpointer) (*command)->name);

  if (fl_names_suggest (names, name) != NULL)
    fl_terminal_say (_ ("faultline-cli: there is no command “%s”. Did you mean “%s”?"), name,
                     fl_names_suggest (names, name));
  else
    fl_terminal_say (
        _ ("faultline-cli: there is no command “%s”. “faultline-cli --help” lists them."), name);

  return EXIT_USAGE;
}

static void
say (const char *message)
{
  fl_terminal_say ("%s", message);
}

static void
print (const char *text)
{
  fl_terminal_print (text, NULL);
}

static int
run (char **argv)
{
  const FlCommand *command = fl_argv_find_command (argv[0]);
  FlCaller caller = { .progress = fl_terminal_get_progress (), .say = say };
  g_autofree char *name = g_strconcat (PROGRAM " ", argv[0], NULL);
  g_autoptr (FlCommandLine) line = NULL;
  g_autofree char *output = NULL;
  g_autoptr (GError) error = NULL;

  if (command == NULL)
    return refuse_command (argv[0]);

  g_set_prgname (name);
  if (command->is_cancellable)
    caller.cancellable = fl_terminal_catch_interrupt ();

  line = fl_argv_parse (command, argv, &error);
  if (line != NULL)
    fl_command_line_run (line, &caller, &output, &error);
  if (output != NULL)
    fl_terminal_print (output, error == NULL ? &error : NULL);
  if (error == NULL)
    return EXIT_SUCCESS;

  fl_terminal_say ("%s: %s", name, error->message);
  if (error->domain != G_OPTION_ERROR)
    return EXIT_FAILURE;

  fl_terminal_say (_ ("“%s --help” shows how it is used."), name);
  return EXIT_USAGE;
}

/* resources/completion.bash calls this. A failure tells it to offer files. */
static int
complete (GStrv words)
{
  g_auto (GStrv) choices = fl_completion_list (words);

  for (GStrv choice = choices; choice != NULL && *choice != NULL; choice++)
    g_print ("%s\n", *choice);

  return choices != NULL ? EXIT_SUCCESS : EXIT_FAILURE;
}

int
main (int argc, char **argv)
{
  g_autofree char *help = NULL;

  fl_i18n_init ();
  g_set_print_handler (print);

  if (argc > 2 && g_str_equal (argv[1], "--complete"))
    return complete (argv + 2);
  if (argc > 2 && g_str_equal (argv[1], "help"))
    return run ((char *[]){ argv[2], (char[]){ "--help" }, NULL });
  if (argc > 1 && g_str_equal (argv[1], "--version"))
    {
      g_print ("%s %s\n", PROGRAM, PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }
  if (argc > 1 && !g_strv_contains ((const char *const[]){ "help", "--help", "-h", NULL }, argv[1]))
    return run (argv + 1);

  help = list_commands ();
  if (argc < 2)
    {
      say (help);
      return EXIT_USAGE;
    }

  g_print ("%s\n", help);
  return EXIT_SUCCESS;
}

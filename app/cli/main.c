#include <glib/gi18n.h>

#include "base/fl-i18n.h"
#include "base/fl-names.h"
#include "config.h"
#include "fl-command.h"
#include "fl-terminal.h"

#define PROGRAM "faultline-cli"
#define EXIT_USAGE 2

static const struct
{
  const char *title;
  const FlCommand *commands[12]; /* up to a NULL */
} sections[] = {
  { N_ ("On a spectrum:"),
    { &fl_command_rank, &fl_command_tests, &fl_command_evaluate, &fl_command_convert,
      &fl_command_formulas } },
  { N_ ("On a working tree:"), { &fl_command_run } },
  { N_ ("On a regression:"), { &fl_command_isolate, &fl_command_regressions } },
  { N_ ("On suites of tests:"),
    { &fl_command_score, &fl_command_scores, &fl_command_soften, &fl_command_assertions } },
  { N_ ("To build a study:"),
    { &fl_command_example, &fl_command_add, &fl_command_remove, &fl_command_import,
      &fl_command_attach, &fl_command_restore, &fl_command_dates, &fl_command_mine,
      &fl_command_status } },
  { N_ ("To collect spectra:"),
    { &fl_command_collect, &fl_command_check, &fl_command_settings, &fl_command_jobs,
      &fl_command_checkout } },
  { N_ ("To read a study:"),
    { &fl_command_bugs, &fl_command_timeline, &fl_command_patterns, &fl_command_knowledge,
      &fl_command_faults, &fl_command_ranks, &fl_command_compare } },
  { N_ ("To write a paper:"), { &fl_command_export, &fl_command_report } },
  { N_ ("To sort the changes to tests:"),
    { &fl_command_categories, &fl_command_sample, &fl_command_label, &fl_command_labels,
      &fl_command_agreement } },
};

static char *
list_commands (void)
{
  GString *text = g_string_new (_ ("Usage: faultline-cli COMMAND [OPTION…]"));

  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    {
      g_string_append_printf (text, "\n\n%s", _ (sections[i].title));
      for (const FlCommand *const *command = sections[i].commands; *command != NULL; command++)
        g_string_append_printf (text, "\n  %-11s %s", (*command)->name, _ ((*command)->summary));
    }
  g_string_append_printf (text, "\n\n%s",
                          _ ("“faultline-cli COMMAND --help” lists a command’s options."));

  return g_string_free (text, FALSE);
}

static const FlCommand *
find_command (const char *name)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (sections); i++)
    for (const FlCommand *const *command = sections[i].commands; *command != NULL; command++)
      {
        if (g_str_equal ((*command)->name, name))
          return *command;
        g_ptr_array_add (names, (gpointer) (*command)->name);
      }

  if (fl_names_suggest (names, name) != NULL)
    fl_terminal_say (_ ("faultline-cli: there is no command “%s”. Did you mean “%s”?"), name,
                     fl_names_suggest (names, name));
  else
    fl_terminal_say (
        _ ("faultline-cli: there is no command “%s”. “faultline-cli --help” lists them."), name);

  return NULL;
}

static void
print_help (const char *text)
{
  fl_terminal_print (text, NULL);
}

static int
run (char **argv)
{
  const FlCommand *command = find_command (argv[0]);
  g_autofree char *name = g_strconcat (PROGRAM " ", argv[0], NULL);
  g_autoptr (GError) error = NULL;

  if (command == NULL)
    return EXIT_USAGE;

  g_set_prgname (name);
  if (fl_command_invoke (command, argv, fl_terminal_get_progress (), &error))
    return EXIT_SUCCESS;

  fl_terminal_say ("%s: %s", name, error->message);
  if (error->domain != G_OPTION_ERROR)
    return EXIT_FAILURE;

  fl_terminal_say (_ ("“%s --help” shows how it is used."), name);
  return EXIT_USAGE;
}

int
main (int argc, char **argv)
{
  g_autofree char *help = NULL;

  fl_i18n_init ();
  g_set_print_handler (print_help);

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
      fl_terminal_say ("%s", help);
      return EXIT_USAGE;
    }

  g_print ("%s\n", help);
  return EXIT_SUCCESS;
}

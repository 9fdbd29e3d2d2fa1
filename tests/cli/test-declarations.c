/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dispatch/fl-command-line.h"
#include "programs.h"

static guint
count_options (GPtrArray *options, const char *name)
{
  guint count = 0;

  for (guint i = 0; i < options->len; i++)
    count += g_str_equal (((FlOption *) options->pdata[i])->name, name);

  return count;
}

static void
assert_options_exist (GPtrArray *options, const char *list)
{
  g_auto (GStrv) words = g_strsplit (list != NULL ? list : "", " ", -1);

  for (GStrv word = words; *word != NULL; word++)
    g_assert_cmpuint (count_options (options, g_strdelimit (*word, "=", '\0')), ==, 1);
}

static void
test_rules (void)
{
  for (const FlCommand *const *command = fl_commands; *command != NULL; command++)
    {
      g_autoptr (GPtrArray) options = fl_command_list_options (*command);

      for (const FlOptionRule *rule = (*command)->rules; rule != NULL && rule->options != NULL;
           rule++)
        {
          assert_options_exist (options, rule->options);
          assert_options_exist (options, rule->with);
          assert_options_exist (options, rule->without);
        }
    }
}

static void
test_options (void)
{
  for (const FlCommand *const *command = fl_commands; *command != NULL; command++)
    {
      g_autoptr (GPtrArray) options = fl_command_list_options (*command);

      g_assert_cmpint ((*command)->options != NULL, ==, (*command)->options_size > 0);
      for (guint i = 0; i < options->len; i++)
        {
          const FlOption *option = options->pdata[i];
          gboolean is_in_help = (*command)->section != FL_SECTION_NONE
                                && !(option->flags & (FL_OPTION_HIDDEN | FL_OPTION_WINDOW_ONLY));

          g_assert_cmpuint (count_options (options, option->name), ==, 1);
          g_assert_true (!is_in_help || option->help != NULL);
          g_assert_true (!is_in_help
                         || (option->placeholder == NULL)
                                == (option->target.type == FL_OPTION_FLAG));
        }
    }
}

static void
test_window_only (void)
{
  assert_contains (cli ("note s --bug P-1 --text x").err, "there is no command “note”");
  assert_contains (cli ("dates s --token x").err, "Unknown option --token");
}

/* A job of the window keeps its command line, so that it can be tried again. */
static void
test_runs_again (void)
{
  g_autoptr (FlCommandLine) line = fl_command_line_new ("bugs", "s");
  g_autofree char *output = NULL;
  g_autoptr (GError) error = NULL;

  fl_command_line_add (line, "bug", "Pantry-3");
  fl_command_line_add_choice (line, "format", FL_TABLE_FORMAT_CSV);
  g_assert_true (fl_command_line_check (line, &error));
  g_assert_false (fl_command_line_run (line, &(FlCaller){ 0 }, NULL, &error));
  g_clear_error (&error);

  cli_ok ("example s");
  g_assert_true (fl_command_line_run (line, &(FlCaller){ 0 }, &output, &error));
  g_assert_cmpstr (output, ==, cli_ok ("bugs s --bug Pantry-3 --format csv"));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/declarations/rules-name-options-that-exist", test_rules);
  test_add ("/declarations/each-option-stands-once-and-has-help", test_options);
  test_add ("/declarations/the-window-has-more-than-the-command-line", test_window_only);
  test_add ("/declarations/a-command-line-can-run-again", test_runs_again);

  return g_test_run ();
}

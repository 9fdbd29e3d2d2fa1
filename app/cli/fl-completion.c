/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-completion.h"

#include "fl-argv.h"
#include "study/fl-study-file.h"
#include "techniques/fl-technique.h"

static FlStudy *
open_study_among (GStrv words)
{
  for (; *words != NULL; words++)
    if (**words != '\0' && fl_study_exists (*words))
      return fl_study_open (*words, NULL);

  return NULL;
}

static GStrv
list_values (const FlOption *option, GStrv words)
{
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();
  g_autoptr (FlStudy) study = open_study_among (words);
  g_autoptr (GPtrArray) things = NULL;

  if (g_str_equal (option->name, "formula"))
    {
      things = fl_technique_list (study != NULL ? fl_study_get_folder (study) : NULL);
      for (guint i = 0; i < things->len; i++)
        g_strv_builder_add (values, fl_technique_get_name (things->pdata[i]));
    }
  else if (g_str_equal (option->name, "bug") && study != NULL)
    {
      things = fl_study_list_bugs (study);
      for (guint i = 0; i < things->len; i++)
        g_strv_builder_add (values, ((FlBug *) things->pdata[i])->name);
    }
  else if (g_str_equal (option->name, "project") && study != NULL)
    {
      things = fl_study_list_projects (study);
      for (guint i = 0; i < things->len; i++)
        g_strv_builder_add (values, ((FlProject *) things->pdata[i])->name);
    }

  return things != NULL ? g_strv_builder_end (values) : g_strdupv ((GStrv) option->target.choices);
}

static GStrv
list_options (GPtrArray *options)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  g_strv_builder_add (names, "--help");
  for (guint i = 0; i < options->len; i++)
    {
      const FlOption *option = options->pdata[i];
      g_autofree char *name = g_strconcat ("--", option->name, NULL);

      if (!(option->flags & FL_OPTION_HIDDEN))
        g_strv_builder_add (names, name);
    }

  return g_strv_builder_end (names);
}

static GStrv
list_commands (void)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (const FlCommand *const *command = fl_commands; *command != NULL; command++)
    if ((*command)->section != FL_SECTION_NONE)
      g_strv_builder_add (names, (*command)->name);

  return g_strv_builder_end (names);
}

GStrv
fl_completion_list (GStrv words)
{
  guint last = g_strv_length (words) - 1;
  const FlCommand *command = fl_argv_find_command (words[0]);
  g_autoptr (GPtrArray) options = NULL;
  const FlOption *previous;

  if (last == 0 || command == NULL)
    return last == 0 ? list_commands () : NULL;

  options = fl_argv_list_options (command);
  previous = fl_argv_find_option (options, words[last - 1]);
  if (previous != NULL && previous->target.type != FL_OPTION_FLAG
      && strchr (words[last - 1], '=') == NULL)
    return list_values (previous, words + 1);
  if (words[last][0] == '-')
    return list_options (options);

  return command->list_choices != NULL ? command->list_choices (last - 1) : NULL;
}

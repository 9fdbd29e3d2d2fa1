/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fl-argv.h"

#include <glib/gi18n.h>

#include "config.h"

typedef struct
{
  GPtrArray *options;
  FlCommandLine *line;
} Parser;

const FlCommand *
fl_argv_find_command (const char *name)
{
  for (const FlCommand *const *command = fl_commands; *command != NULL; command++)
    if ((*command)->section != FL_SECTION_NONE && g_str_equal ((*command)->name, name))
      return *command;

  return NULL;
}

GPtrArray *
fl_argv_list_options (const FlCommand *command)
{
  GPtrArray *options = fl_command_list_options (command);

  for (guint i = options->len; i-- > 0;)
    if (((FlOption *) options->pdata[i])->flags & FL_OPTION_WINDOW_ONLY)
      g_ptr_array_remove_index (options, i);

  return options;
}

const FlOption *
fl_argv_find_option (GPtrArray *options, const char *word)
{
  for (guint i = 0; word[0] == '-' && word[1] != '\0' && i < options->len; i++)
    {
      const FlOption *option = options->pdata[i];

      if (word[1] != '-' ? word[1] == option->short_name
                         : g_str_has_prefix (word + 2, option->name)
                               && strcspn (word + 2, "=") == strlen (option->name))
        return option;
    }

  return NULL;
}

/* Returns a copy of @argv in which -j4 has become -j 4, because GLib's parser needs that. */
static GStrv
split_short_options (GPtrArray *options, char **argv)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  gboolean options_have_ended = FALSE;

  for (char **word = argv; *word != NULL; word++)
    {
      const FlOption *option = options_have_ended ? NULL : fl_argv_find_option (options, *word);
      gboolean takes_value = option != NULL && option->target.type != FL_OPTION_FLAG;

      options_have_ended |= g_str_equal (*word, "--");
      if (takes_value && (*word)[1] != '-' && (*word)[2] != '\0')
        g_strv_builder_add_many (words, (char[]){ '-', option->short_name, '\0' }, *word + 2, NULL);
      else if (takes_value && strchr (*word, '=') == NULL && word[1] != NULL)
        {
          g_strv_builder_add_many (words, word[0], word[1], NULL);
          word++;
        }
      else
        g_strv_builder_add (words, *word);
    }

  return g_strv_builder_end (words);
}

static gboolean
on_option (const char *word, const char *value, gpointer data, GError **error)
{
  Parser *parser = data;

  fl_command_line_add (parser->line, fl_argv_find_option (parser->options, word)->name,
                       value != NULL ? value : "");

  return TRUE;
}

/* Values are taken as file names, which GLib passes on whatever the locale's encoding is. */
static void
add_entry (GOptionGroup *group, const FlOption *option)
{
  GOptionEntry entries[2] = { {
      .long_name = option->name,
      .short_name = option->short_name,
      .flags = (option->target.type == FL_OPTION_FLAG ? G_OPTION_FLAG_NO_ARG
                                                      : G_OPTION_FLAG_FILENAME)
               | (option->flags & FL_OPTION_HIDDEN ? G_OPTION_FLAG_HIDDEN : 0),
      .arg = G_OPTION_ARG_CALLBACK,
      .arg_data = on_option,
      .description = option->help,
      .arg_description = option->placeholder,
  } };

  g_option_group_add_entries (group, entries);
}

FlCommandLine *
fl_argv_parse (const FlCommand *command, char **argv, GError **error)
{
  g_autofree char *usage = fl_command_dup_arguments (command, TRUE);
  g_autoptr (GOptionContext) context = g_option_context_new (usage);
  g_autofree char *description = command->describe != NULL ? command->describe () : NULL;
  g_autoptr (FlCommandLine) line = fl_command_line_new (command->name, NULL);
  g_autoptr (GPtrArray) options = fl_argv_list_options (command);
  g_auto (GStrv) words = split_short_options (options, argv);
  g_auto (GStrv) arguments = NULL;
  Parser parser = { options, line };
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, &parser, NULL);
  GOptionEntry remaining[2] = { { G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY,
                                  .arg_data = &arguments } };

  for (guint i = 0; i < options->len; i++)
    add_entry (group, options->pdata[i]);
  g_option_context_set_main_group (context, group);
  g_option_context_add_main_entries (context, remaining, GETTEXT_PACKAGE);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_description (context, description);
  if (!g_option_context_parse_strv (context, &words, error))
    return NULL;

  for (GStrv argument = arguments; argument != NULL && *argument != NULL; argument++)
    fl_command_line_insert_argument (line, -1, *argument);

  return g_steal_pointer (&line);
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dispatch/fl-command-line.h"

#include <glib/gi18n.h>

#include "base/fl-text.h"
#include "dispatch/fl-option-rules.h"

struct _FlCommandLine
{
  const FlCommand *command;
  GPtrArray *options;   /* (element-type FlOption) all that the command has */
  GPtrArray *arguments; /* (element-type utf8) ends in NULL */
  GArray *given;        /* (element-type FlGivenOption) */
};

static void
clear_given (gpointer given)
{
  g_free (((FlGivenOption *) given)->value);
}

FlCommandLine *
fl_command_line_new (const char *command, const char *argument)
{
  const FlCommand *const *found = fl_commands;
  FlCommandLine *self;

  while (*found != NULL && !g_str_equal ((*found)->name, command))
    found++;
  g_assert (*found != NULL);

  self = g_new (FlCommandLine, 1);
  self->command = *found;
  self->options = fl_command_list_options (*found);
  self->arguments = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->given = g_array_new (FALSE, FALSE, sizeof (FlGivenOption));
  g_array_set_clear_func (self->given, clear_given);
  if (argument != NULL)
    fl_command_line_insert_argument (self, 0, argument);

  return self;
}

void
fl_command_line_free (FlCommandLine *self)
{
  g_ptr_array_unref (self->options);
  g_ptr_array_unref (self->arguments);
  g_array_unref (self->given);
  g_free (self);
}

void
fl_command_line_insert_argument (FlCommandLine *self, int index, const char *argument)
{
  g_ptr_array_insert (self->arguments, index, g_strdup (argument));
}

static const FlOption *
find_option (FlCommandLine *self, const char *name)
{
  for (guint i = 0; i < self->options->len; i++)
    if (g_str_equal (((FlOption *) self->options->pdata[i])->name, name))
      return self->options->pdata[i];

  return NULL;
}

const FlOption *
fl_command_line_get_option (FlCommandLine *self, const char *name)
{
  const FlOption *option = find_option (self, name);

  if (option == NULL)
    g_error ("The command %s has no option --%s", self->command->name, name);

  return option;
}

static const FlGivenOption *
get_given (FlCommandLine *self, guint index)
{
  return &g_array_index (self->given, FlGivenOption, index);
}

FlCommandLine *
fl_command_line_copy (FlCommandLine *self)
{
  FlCommandLine *copy = fl_command_line_new (self->command->name, NULL);

  fl_strings_append (copy->arguments, self->arguments);
  for (guint i = 0; i < self->given->len; i++)
    fl_command_line_add (copy, get_given (self, i)->option->name, get_given (self, i)->value);

  return copy;
}

const FlCommand *
fl_command_line_get_command (FlCommandLine *self)
{
  return self->command;
}

const char *
fl_command_line_get_argument (FlCommandLine *self, guint index)
{
  return index < self->arguments->len ? self->arguments->pdata[index] : NULL;
}

GStrv
fl_command_line_dup_values (FlCommandLine *self, const char *name)
{
  g_autoptr (GStrvBuilder) values = g_strv_builder_new ();

  for (guint i = 0; i < self->given->len; i++)
    if (g_str_equal (get_given (self, i)->option->name, name))
      g_strv_builder_add (values, get_given (self, i)->value);

  return g_strv_builder_end (values);
}

const char *
fl_command_line_get_value (FlCommandLine *self, const char *name)
{
  for (guint i = self->given->len; i-- > 0;)
    if (g_str_equal (get_given (self, i)->option->name, name))
      return get_given (self, i)->value;

  return NULL;
}

void
fl_command_line_remove (FlCommandLine *self, const char *name)
{
  for (guint i = self->given->len; i-- > 0;)
    if (g_str_equal (get_given (self, i)->option->name, name))
      g_array_remove_index (self->given, i);
}

char *
fl_command_line_to_string (FlCommandLine *self)
{
  GString *line = g_string_new ("faultline-cli");

  g_string_append_printf (line, " %s", self->command->name);
  for (guint i = 0; i < self->arguments->len; i++)
    fl_text_append_shell_word (g_string_append_c (line, ' '), self->arguments->pdata[i]);

  for (guint i = 0; i < self->given->len; i++)
    {
      const FlGivenOption *given = get_given (self, i);

      g_string_append_printf (line, " --%s", given->option->name);
      if (given->option->target.type != FL_OPTION_FLAG)
        fl_text_append_shell_word (g_string_append_c (line, ' '), given->value);
    }

  return g_string_free (line, FALSE);
}

gboolean
fl_command_line_add_word (FlCommandLine *self, const char *word, GError **error)
{
  g_autofree char *name = g_strndup (word, strcspn (word, "="));
  const char *value = word + strlen (name);

  if (find_option (self, name) == NULL)
    return fl_fail_usage (error, _ ("“%s” has no option --%s."), self->command->name, name);

  fl_command_line_add (self, name, value + (*value == '='));

  return TRUE;
}

void
fl_command_line_add (FlCommandLine *self, const char *name, const char *value)
{
  FlGivenOption given = { fl_command_line_get_option (self, name), g_strdup (value) };

  if (value != NULL)
    g_array_append_val (self->given, given);
}

void
fl_command_line_add_all (FlCommandLine *self, const char *name, GStrv values)
{
  for (; values != NULL && *values != NULL; values++)
    fl_command_line_add (self, name, *values);
}

void
fl_command_line_add_count (FlCommandLine *self, const char *name, guint count)
{
  g_autofree char *text = g_strdup_printf ("%u", count);

  fl_command_line_add (self, name, text);
}

void
fl_command_line_add_choice (FlCommandLine *self, const char *name, guint index)
{
  fl_command_line_add (self, name, fl_command_line_get_option (self, name)->target.choices[index]);
}

void
fl_command_line_add_flag (FlCommandLine *self, const char *name, gboolean on)
{
  g_return_if_fail (fl_command_line_get_option (self, name)->target.type == FL_OPTION_FLAG);

  fl_command_line_add (self, name, on ? "" : NULL);
}

static gboolean
check_arguments (FlCommandLine *self, GError **error)
{
  g_autofree char *usage = fl_command_dup_arguments (self->command, FALSE);
  g_autofree char *translated_usage = fl_command_dup_arguments (self->command, TRUE);
  g_auto (GStrv) words = g_strsplit (usage, " ", -1);
  g_auto (GStrv) translated = g_strsplit (translated_usage, " ", -1);
  guint n_words = g_strv_length (words);
  guint n_given = self->arguments->len;

  if (n_given < n_words && words[n_given][0] != '[')
    return fl_fail_usage (error, _ ("%s is missing."),
                          (g_strv_length (translated) == n_words ? translated : words)[n_given]);
  if (n_given > n_words && !g_str_has_suffix (usage, "…"))
    return fl_fail_usage (error, _ ("“%s” is one argument too many."),
                          (char *) self->arguments->pdata[n_words]);

  return TRUE;
}

/* The invocation keeps each option's list of values, since the parsed members point into it. */
static gboolean
parse_options (FlCommandLine *self, FlInvocation *invocation, GError **error)
{
  for (guint i = 0; i < self->options->len; i++)
    {
      const FlOption *option = self->options->pdata[i];
      GPtrArray *texts = g_ptr_array_new_null_terminated (1, NULL, TRUE);

      for (guint j = 0; j < self->given->len; j++)
        if (get_given (self, j)->option == option)
          g_ptr_array_add (texts, get_given (self, j)->value);
      g_ptr_array_add (invocation->texts, texts);

      if (!fl_option_store (option, (GStrv) texts->pdata, fl_option_get_values (option, invocation),
                            error))
        return FALSE;
    }

  return fl_invocation_finish_parsing (invocation, error);
}

static gboolean
check_needs (FlNeeds needs, FlInvocation *invocation, GError **error)
{
  gboolean needs_version = needs & FL_NEEDS_ONE_VERSION
                           || (needs & FL_NEEDS_AT_MOST_ONE_VERSION && invocation->versions != 0);

  return (!(needs & FL_NEEDS_ONE_BUG) || fl_invocation_require_bug (invocation, error))
         && (!needs_version || fl_invocation_require_version (invocation, error))
         && (!(needs & FL_NEEDS_ONE_FORMULA) || fl_invocation_require_formula (invocation, error));
}

/* Fills in @invocation and checks it. The caller passes it to finish(), whether this fails or not.
 */
static gboolean
prepare (FlCommandLine *self, const FlCaller *caller, FlInvocation *invocation, GError **error)
{
  const FlCommand *command = self->command;

  fl_invocation_init (invocation, caller, (GStrv) self->arguments->pdata, self->given);
  invocation->options = command->defaults != NULL
                            ? g_memdup2 (command->defaults, command->options_size)
                            : g_malloc0 (command->options_size);

  return check_arguments (self, error) && fl_option_rules_check (command->rules, self->given, error)
         && (command->check_given == NULL || command->check_given (invocation, error))
         && parse_options (self, invocation, error)
         && check_needs (command->needs, invocation, error)
         && (command->check == NULL || command->check (invocation, error));
}

static void
finish (FlCommandLine *self, FlInvocation *invocation)
{
  for (guint i = 0; i < self->options->len; i++)
    fl_option_clear (self->options->pdata[i],
                     fl_option_get_values (self->options->pdata[i], invocation));
  fl_invocation_clear (invocation);
}

gboolean
fl_command_line_check (FlCommandLine *self, GError **error)
{
  FlInvocation invocation;
  gboolean is_valid = prepare (self, &(FlCaller){ 0 }, &invocation, error);

  finish (self, &invocation);

  return is_valid;
}

gboolean
fl_command_line_run (FlCommandLine *self, const FlCaller *caller, char **output, GError **error)
{
  FlInvocation invocation;
  gboolean is_done = prepare (self, caller, &invocation, error)
                     && (!(self->command->needs & FL_NEEDS_STUDY)
                         || fl_invocation_open_study (&invocation, error))
                     && self->command->run (&invocation, error);

  if (output != NULL)
    *output = invocation.table != NULL ? fl_table_write (invocation.table, invocation.format, NULL)
                                       : g_steal_pointer (&invocation.text);
  finish (self, &invocation);

  return is_done;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-text.h"
#include "dispatch/fl-export-options.h"

typedef struct
{
  const char *output;
  const char *removed;
  gboolean undo;
} Options;

static const FlOption options[] = {
  { "output", 'o', FL_TEXT (Options, output), N_ ("Make them all again, in this folder"),
    N_ ("DIR") },
  { "remove", 0, FL_TEXT (Options, removed), N_ ("Stop keeping the one with this name"),
    N_ ("NAME"), FL_OPTION_ONCE },
  { "undo", 0, FL_FLAG (Options, undo), N_ ("With --remove, keep it again") },
  { NULL },
};

static const FlOptionRule rules[] = {
  { "output", .with = "remove" },
  { "format", .with = "output remove" },
  { "undo", .without = "remove" },
  { NULL },
};

static FlTable *
tabulate (GPtrArray *figures)
{
  static const FlColumn columns[] = {
    { "name", FL_COLUMN_TEXT },
    { "shows", FL_COLUMN_TEXT },
    { "options", FL_COLUMN_TEXT },
    { NULL },
  };
  FlTable *table = fl_table_new (columns);

  for (guint i = 0; i < figures->len; i++)
    {
      const FlKeptFigure *figure = figures->pdata[i];
      GString *words = g_string_new (NULL);

      for (GStrv word = figure->options; *word != NULL; word++)
        {
          g_autofree char *option = g_strconcat ("--", *word, NULL);

          fl_text_append_shell_word (g_string_append (words, words->len > 0 ? " " : ""), option);
        }
      fl_table_add_text (table, figure->name);
      fl_table_add_text (table, figure->exhibit);
      fl_table_take_text (table, g_string_free (words, FALSE));
    }

  return table;
}

/* Goes on past a figure that cannot be made. */
static gboolean
make_all (FlInvocation *invocation, GPtrArray *figures, const char *folder, GError **error)
{
  g_autoptr (FlBatch) batch = fl_batch_new (_ ("Making figures"), figures->len,
                                            invocation->progress);
  FlCaller caller = { invocation->progress, invocation->cancellable };

  if (figures->len == 0)
    return fl_fail (error, FL_ERROR_NOT_FOUND,
                    _ ("the study keeps no figure yet. “export --keep” adds one."));
  if (!fl_file_make_folder (folder, error))
    return FALSE;

  for (guint i = 0; i < figures->len && !g_cancellable_is_cancelled (invocation->cancellable); i++)
    {
      const FlKeptFigure *figure = figures->pdata[i];
      g_autoptr (GError) failure = NULL;
      g_autoptr (FlCommandLine) command = fl_kept_figure_to_command (
          figure, invocation->arguments[0], folder, &failure);

      if (command != NULL)
        fl_command_line_run (command, &caller, NULL, &failure);
      fl_batch_item_done (batch, figure->name, failure);
    }

  return fl_batch_finish (batch, error);
}

static gboolean
run (FlInvocation *invocation, GError **error)
{
  const Options *own = invocation->options;
  g_autoptr (GError) unreadable = NULL;
  g_autoptr (GPtrArray) figures = NULL;

  if (own->removed != NULL)
    return fl_kept_figure_remove (invocation->study, own->removed, own->undo, error);

  figures = fl_kept_figures_load (invocation->study, &unreadable);
  if (own->output == NULL)
    invocation->table = tabulate (figures);
  else if ((figures->len > 0 || unreadable == NULL)
           && !make_all (invocation, figures, own->output, error))
    return FALSE;
  if (unreadable != NULL)
    g_propagate_error (error, g_steal_pointer (&unreadable));

  return *error == NULL;
}

const FlCommand fl_figures_command = {
  .name = "figures",
  .section = FL_SECTION_PAPER,
  .arguments = N_ ("STUDY"),
  .summary = N_ ("List the figures and tables that the study keeps, or make them all again"),
  .options = options,
  .options_size = sizeof (Options),
  .takes = FL_TAKES_FORMAT,
  .needs = FL_NEEDS_STUDY,
  .rules = rules,
  .run = run,
};

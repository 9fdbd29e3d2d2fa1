/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "code/fl-code-builder.h"

static FlCodeStatement *
get_statement (FlCodeBuilder *self, guint index)
{
  return &g_array_index (self->code->statements, FlCodeStatement, index);
}

static void
give_tokens (FlCodeBuilder *self, guint end, guint owner)
{
  for (; self->n_owned < MIN (end, self->n_tokens); self->n_owned++)
    self->code->owners[self->n_owned] = owner;
}

void
fl_code_builder_init (FlCodeBuilder *self, FlCode *code)
{
  FlCodeStatement file = { .kind = FL_CODE_FILE, .first_line = 1 };

  code->owners = g_new0 (guint, code->tokens->len);
  code->statements = g_array_new (FALSE, FALSE, sizeof (FlCodeStatement));
  g_array_append_val (code->statements, file);

  *self = (FlCodeBuilder){ .code = code,
                           .token = fl_code_get_token (code, 0),
                           .n_tokens = code->tokens->len - 1 };
}

void
fl_code_builder_finish (FlCodeBuilder *self)
{
  get_statement (self, 0)->end = self->code->statements->len;
  get_statement (self, 0)->last_line = self->token[self->n_tokens].line;
}

void
fl_code_builder_open (FlCodeBuilder *self, FlCodeKind kind, guint first)
{
  guint index = self->code->statements->len;
  FlCodeStatement statement = {
    .kind = kind,
    .parent = self->current,
    .previous = fl_code_builder_get (self)->last_child,
    .first_token = first,
    .first_line = self->token[first].line,
    .body_line = self->token[first].line,
  };

  give_tokens (self, first, self->current);
  if (statement.previous != 0)
    get_statement (self, statement.previous)->next = index;
  fl_code_builder_get (self)->last_child = index;

  g_array_append_val (self->code->statements, statement);
  self->current = index;
}

guint
fl_code_builder_close (FlCodeBuilder *self, guint end)
{
  FlCodeStatement *statement = fl_code_builder_get (self);

  give_tokens (self, end, self->current);
  statement->end = self->code->statements->len;
  statement->last_line = MAX (fl_token_get_last_line (&self->token[MAX (end, 1) - 1]),
                              statement->first_line);
  self->current = statement->parent;

  return end;
}

void
fl_code_builder_skip (FlCodeBuilder *self, guint first, guint end)
{
  give_tokens (self, first, self->current);
  give_tokens (self, end, 0);
}

#include "regression/fl-change.h"

#include <glib/gi18n.h>

#include "regression/fl-subset.h"

const char *const fl_change_kind_names[] = {
  "edited", "added", "deleted", "renamed", "mode", NULL
};

FlChange *
fl_change_new (FlChangeKind kind, const char *path)
{
  FlChange *self = g_new0 (FlChange, 1);

  self->kind = kind;
  self->path = g_utf8_make_valid (path, -1);
  self->lines = g_array_new (FALSE, FALSE, sizeof (guint));

  return self;
}

void
fl_change_free (FlChange *self)
{
  g_free (self->path);
  g_free (self->old_path);
  g_free (self->diff);
  g_free (self->hash);
  g_array_unref (self->lines);
  g_free (self);
}

char *
fl_change_dup_name (const FlChange *self)
{
  return self->line > 0 ? g_strdup_printf ("%s:%u", self->path, self->line) : g_strdup (self->path);
}

char *
fl_change_describe (const FlChange *self)
{
  static const char *const words[] = {
    [FL_CHANGE_EDITED] = N_ ("edited"),
    [FL_CHANGE_ADDED] = N_ ("added"),
    [FL_CHANGE_DELETED] = N_ ("deleted"),
    [FL_CHANGE_MODE] = N_ ("has another file mode"),
  };

  return self->kind == FL_CHANGE_RENAMED ? g_strdup_printf (_ ("renamed from %s"), self->old_path)
                                         : g_strdup (_ (words[self->kind]));
}

char *
fl_changes_join (GPtrArray *changes, const char *subset)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < changes->len; i++)
    if (fl_subset_has (subset, i))
      {
        g_autofree char *name = fl_change_dup_name (changes->pdata[i]);

        if (text->len > 0)
          g_string_append_c (text, ';');
        for (const char *c = name; *c != '\0'; c++)
          g_string_append_printf (text, "%s%c", *c == ';' || *c == '\\' ? "\\" : "", *c);
      }

  return g_string_free (text, FALSE);
}

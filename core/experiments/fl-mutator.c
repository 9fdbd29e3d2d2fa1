/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "experiments/fl-mutator.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-folder-sync.h"
#include "base/fl-folder.h"
#include "base/fl-names.h"
#include "base/fl-text.h"
#include "jvm/fl-java-modules.h"

static const char *
get (FlMutator *self, const char *key, guint index)
{
  return fl_message_get_all (self->reply, key)->pdata[index];
}

static FlEdit
read_edit (FlMutator *self, guint index)
{
  FlEdit edit = {
    .site = { fl_message_get_count (self->reply, "line", index),
              fl_message_get_count (self->reply, "first-line", index),
              fl_message_get_count (self->reply, "last-line", index) },
    .method_first_line = fl_message_get_count (self->reply, "method-first-line", index),
    .method_last_line = fl_message_get_count (self->reply, "method-last-line", index),
    .column = fl_message_get_count (self->reply, "column", index),
    .depth = fl_message_get_count (self->reply, "depth", index),
    .kind = fl_names_find (fl_operator_names, get (self, "operator", index)),
    .before = get (self, "before", index),
    .after = get (self, "after", index),
    .start = get (self, "start", index),
    .end = get (self, "end", index),
    .text = get (self, "text", index),
  };

  g_ptr_array_find_with_equal_func (fl_message_get_all (self->reply, "path"),
                                    get (self, "file", index), g_str_equal, &edit.file);

  return edit;
}

static int
compare_edits (gconstpointer a, gconstpointer b)
{
  const FlEdit *one = a, *other = b;
  const guint keys[][2] = { { one->file, other->file },
                            { one->site.line, other->site.line },
                            { one->column, other->column },
                            { one->kind, other->kind } };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i][0] != keys[i][1])
      return keys[i][0] < keys[i][1] ? -1 : 1;

  return 0;
}

/* @module is NULL in a build without modules. */
static void
add_class_path (const FlBuild *build, const FlJavaModule *module, FlMessage *request)
{
  g_autoptr (GPtrArray) classes = fl_jvm_order_folders (build, module, build->java->classes);
  g_autoptr (GPtrArray) libraries = fl_jvm_list_libraries (build, module);

  fl_message_add_array (request, "library", classes);
  fl_message_add_array (request, "library", libraries);
}

/* Adds the changes to those of @files that are in @module (nullable) to the reply. */
static gboolean
find_changes (FlMutator *self,
              const FlJavaModule *module,
              GPtrArray *files,
              GPtrArray *patterns,
              GError **error)
{
  const FlBuild *build = self->build;
  FlHarness *harness = build->harness;
  const char *output = fl_workspace_get_path (harness->workspace, "analyzed", NULL);
  g_autoptr (GPtrArray) own_files = g_ptr_array_new ();
  g_autoptr (FlMessage) request = NULL;
  g_autoptr (FlMessage) reply = NULL;

  for (guint i = 0; i < files->len; i++)
    if (fl_jvm_find_owner (build, files->pdata[i]) == module)
      g_ptr_array_add (own_files, files->pdata[i]);
  if (own_files->len == 0)
    return TRUE;

  fl_folder_remove (output);
  request = fl_jvm_request_compiler (build, "mutate", own_files, output);
  add_class_path (build, module, request);
  fl_message_add_array (request, "class", patterns);
  fl_message_add (request, "release", build->java->source_release);
  fl_message_add_strv (request, "include", fl_settings_get_all (harness->settings, "include"));
  fl_message_add_strv (request, "exclude", fl_settings_get_all (harness->settings, "exclude"));
  reply = fl_driver_ask (harness, request, error);
  if (reply == NULL)
    return FALSE;

  fl_set_string (&self->encoding, fl_message_get (request, "encoding"));
  fl_message_merge (self->reply, reply);
  for (guint i = 0; i < fl_message_get_all (reply, "path")->len; i++)
    g_ptr_array_add (self->releases, g_strdup (fl_message_get (reply, "release")));

  return TRUE;
}

static gboolean
check_patterns (FlMutator *self, GPtrArray *patterns, GError **error)
{
  for (guint i = 0; i < patterns->len; i++)
    if (!fl_strings_contain (fl_message_get_all (self->reply, "matched"), patterns->pdata[i]))
      return fl_fail (error, FL_ERROR_NOT_FOUND, _ ("the source has no class “%s”."),
                      (char *) patterns->pdata[i]);

  return fl_message_get (self->reply, "path") != NULL
         || fl_fail (
             error, FL_ERROR_NOT_FOUND,
             _ ("there is no class to mutate. Check the settings “include” and “exclude”."));
}

FlMutator *
fl_mutator_new (const FlBuild *build, GPtrArray *files, const char *const *classes, GError **error)
{
  g_autoptr (FlMutator) self = g_new0 (FlMutator, 1);
  g_autoptr (GPtrArray) patterns = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *paths;

  self->build = build;
  self->reply = fl_message_new ();
  self->paths = g_ptr_array_new ();
  self->releases = g_ptr_array_new_with_free_func (g_free);
  self->edits = g_array_new (FALSE, FALSE, sizeof (FlEdit));

  for (; classes != NULL && *classes != NULL; classes++)
    {
      gsize length = strlen (*classes)
                     - (g_str_has_suffix (*classes, ".java") ? strlen (".java") : 0);

      g_ptr_array_add (patterns, g_strdelimit (g_strndup (*classes, length), "$/", '.'));
    }

  for (guint i = 0; i < build->java->modules->len; i++)
    if (!find_changes (self, build->java->modules->pdata[i], files, patterns, error))
      return NULL;
  if (!find_changes (self, NULL, files, patterns, error) || !check_patterns (self, patterns, error))
    return NULL;

  self->names = fl_message_get_all (self->reply, "name");
  paths = fl_message_get_all (self->reply, "path");
  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add (self->paths, (char *) paths->pdata[i] + strlen (build->folder) + 1);
  for (guint i = 0; i < fl_message_get_all (self->reply, "operator")->len; i++)
    {
      FlEdit edit = read_edit (self, i);

      g_array_append_val (self->edits, edit);
    }
  g_array_sort (self->edits, compare_edits);

  return g_steal_pointer (&self);
}

void
fl_mutator_free (FlMutator *self)
{
  g_ptr_array_unref (self->paths);
  g_ptr_array_unref (self->releases);
  g_array_unref (self->edits);
  g_free (self->encoding);
  g_hash_table_unref (self->reply);
  g_free (self);
}

gboolean
fl_edit_can_follow (const FlEdit *edit, const FlEdit *earlier)
{
  return edit->file == earlier->file && earlier->method_last_line > 0
         && edit->method_first_line > earlier->method_last_line;
}

static void
add_number (FlMessage *request, const char *key, guint number)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  fl_message_add (request, key, text);
}

static void
add_batch (FlMessage *request, const FlEdit *edit, GPtrArray *batch)
{
  for (guint i = 0; i < (batch != NULL ? batch->len : 1); i++)
    {
      const FlEdit *member = batch != NULL ? batch->pdata[i] : edit;

      fl_message_add (request, "start", member->start);
      fl_message_add (request, "end", member->end);
      fl_message_add (request, "text", member->text);
      add_number (request, "method-first-line", member->method_first_line);
      add_number (request, "method-last-line", member->method_last_line);
      if (member == edit)
        add_number (request, "member", i);
    }
}

gboolean
fl_mutator_compile (const FlMutator *self,
                    const FlEdit *edit,
                    GPtrArray *batch,
                    FlHarness *harness,
                    const char *folder,
                    gboolean *compiles,
                    GError **error)
{
  const char *path = self->paths->pdata[edit->file];
  g_autofree char *original = g_build_filename (self->build->folder, path, NULL);
  g_autofree char *copy = g_build_filename (folder, fl_path_get_name (path), NULL);
  g_autoptr (FlMessage) request = fl_driver_new_request (harness, "compile-mutant", folder);
  g_autoptr (FlMessage) reply = NULL;

  fl_folder_empty_for (folder, self->names->pdata[edit->file]);
  fl_message_add (request, "original", original);
  add_batch (request, edit, batch);
  fl_message_add (request, "file", copy);
  fl_message_add (request, "output", folder);
  fl_message_add (request, "encoding", self->encoding);
  fl_message_add (request, "release", self->releases->pdata[edit->file]);
  fl_message_add_strv (request, "option", fl_settings_get_all (harness->settings, "javac-options"));
  add_class_path (self->build, fl_jvm_find_owner (self->build, path), request);

  reply = fl_driver_ask (harness, request, error);
  *compiles = reply != NULL && fl_message_get (reply, "failure") == NULL;

  return reply != NULL;
}

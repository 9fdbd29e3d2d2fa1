/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The targets for source code and for patches. The scanners accept any text, so for them an input
 * counts as accepted if they find a method or a test in it. */

#include "base/fl-encoding.h"
#include "code/fl-code-flow.h"
#include "faults/fl-side-by-side.h"
#include "git/fl-patch.h"
#include "java/fl-java-code.h"
#include "java/fl-java-fit.h"
#include "java/fl-java-uses.h"
#include "script/fl-script-uses.h"
#include "script/fl-titles.h"
#include "syntax/fl-mask.h"
#include "targets.h"
#include "test-code/fl-outline.h"

static gboolean
outline (FlSyntax syntax, const char *text)
{
  g_autoptr (FlPool) pool = fl_pool_new ();
  g_autoptr (FlOutline) units = fl_outline_new (syntax, text, pool);

  g_free (fl_strip_to_code (syntax, text));
  for (guint i = 0; i < units->len; i++)
    {
      const FlUnit *unit = fl_outline_get (units, i);

      g_assert_cmpuint (unit->name_offset + unit->name_length, <=, strlen (unit->text));
      g_assert_false (fl_units_differ (unit, unit));
      g_assert_cmpfloat (fl_units_get_similarity (unit, fl_outline_get (units, 0)), <=, 1);
    }

  return units->len > 0;
}

/* Each statement must lie within its parent. The text is also matched with its second half. */
static void
find_statements (const char *path, const char *text)
{
  g_autoptr (FlCode) code = fl_code_new (path, text);
  g_autoptr (FlCode) half = fl_code_new (
      path, g_utf8_offset_to_pointer (text, g_utf8_strlen (text, -1) / 2));
  g_autoptr (GArray) rows = fl_side_by_side_align (code, half, 1);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (guint));

  g_assert_cmpuint (rows->len + 1, >=, fl_code_get (code, 0)->last_line);
  for (guint i = 1; i < code->statements->len; i++)
    {
      const FlCodeStatement *statement = fl_code_get (code, i);

      g_assert_cmpuint (statement->first_line, <=, statement->last_line);
      g_assert_cmpuint (statement->parent, <, i);
      g_assert_cmpuint (statement->end, <=, fl_code_get (code, statement->parent)->end);
      fl_code_find_predecessors (code, fl_code_get_place_after (code, i), found);
      fl_code_find_successors (code, fl_code_get_place_before (code, i), found);
    }
}

static void
mask (const char *text, FlLanguageId language)
{
  g_autofree char *masked = fl_mask_code (text, language);

  g_assert_cmpuint (strlen (masked), ==, strlen (text));
}

gboolean
try_java (GBytes *input)
{
  g_autofree char *text = fl_text_decode_bytes (input);
  g_autoptr (FlJavaFile) file = fl_java_file_scan (text);

  for (guint i = 0; i < file->types->len; i++)
    fl_java_uses_free (fl_java_uses_new_for_type (file, fl_java_file_get_type (file, i)));

  for (guint i = 0; i < file->members->len; i++)
    {
      const FlJavaMember *member = fl_java_file_get_member (file, i);

      g_assert_cmpuint (member->type, <, file->types->len);
      g_assert_cmpuint (member->first_token, <=, member->last_token);
      g_assert_cmpuint (member->last_token, <, file->tokens->len);
      fl_java_uses_free (fl_java_uses_new (file, member));
      if (member->kind == FL_JAVA_METHOD)
        g_array_unref (fl_java_list_statements (file, member));
    }

  g_byte_array_unref (fl_java_mark_code_lines (file));
  find_statements ("A.java", text);
  find_statements ("a.c", text);
  mask (text, FL_LANGUAGE_JAVA);
  mask (text, FL_LANGUAGE_GROOVY);
  mask (text, FL_LANGUAGE_KOTLIN);
  mask (text, FL_LANGUAGE_C_SHARP);

  return outline (FL_SYNTAX_JAVA, text);
}

static void
follow_routes (const FlScript *script, guint test)
{
  g_autoptr (GPtrArray) routes = fl_script_list_routes (script, test);

  for (guint i = 0; i < routes->len; i++)
    {
      g_autofree char *title = fl_route_dup_title (routes->pdata[i], script);
      g_autofree char *normal = fl_title_normalize (title);

      fl_route_fit (routes->pdata[i], script, normal);
      g_assert_cmpuint (fl_script_measure_suite (script, normal), <=, strlen (normal));
    }
}

static gboolean
scan_script (FlSyntax syntax, const char *text)
{
  g_autoptr (FlScript) script = fl_script_scan (syntax, text);

  for (guint i = 0; i < script->nodes->len; i++)
    {
      const FlScriptNode *node = fl_script_get_node (script, i);

      g_assert_true (node->outer == FL_SCRIPT_TOP || node->outer < i);
      g_assert_cmpuint (node->first, <=, node->end);
      fl_script_uses_free (fl_script_uses_new (script, node));
      if (node->kind == FL_SCRIPT_TEST && syntax == FL_SYNTAX_JAVASCRIPT)
        follow_routes (script, i);
    }

  return outline (syntax, text);
}

gboolean
try_script (GBytes *input)
{
  g_autofree char *text = fl_text_decode_bytes (input);
  gboolean is_javascript = scan_script (FL_SYNTAX_JAVASCRIPT, text);
  gboolean is_python = scan_script (FL_SYNTAX_PYTHON, text);

  find_statements ("a.js", text);
  find_statements ("a.py", text);
  mask (text, FL_LANGUAGE_JAVASCRIPT);
  mask (text, FL_LANGUAGE_PYTHON);

  return is_javascript || is_python;
}

static void
put_file (gpointer path, gpointer contents, gpointer snapshot)
{
  fl_snapshot_put (snapshot, path, contents);
}

/* The patch comes first, and then the files that it is for. */
gboolean
try_patch (GBytes *input)
{
  g_autoptr (GHashTable) files = split_files (input);
  g_autoptr (FlSnapshot) snapshot = fl_snapshot_new (NULL, NULL, NULL);
  GBytes *text = g_hash_table_lookup (files, "input");
  GError *error = NULL;
  g_autoptr (FlPatch) patch = fl_patch_parse (text != NULL ? text : input, "input", &error);

  if (!is_accepted (patch, &error))
    return FALSE;

  g_hash_table_foreach (files, put_file, snapshot);

  return is_accepted (fl_patch_apply (patch, snapshot, &error) ? patch : NULL, &error);
}

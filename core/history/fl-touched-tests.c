#include "history/fl-touched-tests.h"

#include "history/fl-lineage.h"
#include "java/fl-java-code.h"
#include "java/fl-java-member.h"

static gboolean
is_running (const char *text)
{
  g_autoptr (FlJavaSnippet) method = fl_java_snippet_new (text);

  return method->member != NULL && fl_java_member_is_test (method->file, method->member)
         && !fl_java_member_has_annotation (method->file, method->member, "Ignore")
         && !fl_java_member_has_annotation (method->file, method->member, "Disabled");
}

/* JUnit 3 runs a method for its name only in a TestCase. */
static gboolean
is_marked_or_inherits (const FlJavaFile *file, const FlUnit *unit)
{
  for (guint i = 0; i < file->members->len; i++)
    {
      const FlJavaMember *member = fl_java_file_get_member (file, i);

      if (member->first_line == unit->line && g_str_equal (member->name, unit->name))
        return fl_java_member_has_annotation (file, member, "*")
               || fl_java_file_get_type (file, member->type)->supertypes[0] != NULL;
    }

  return TRUE;
}

static gboolean
is_touched (const FlStep *step, const FlPlace *place)
{
  FlPlace earlier;

  if (step->parent == NULL || !fl_lineage_find_method (step, place, &earlier))
    return TRUE;

  return earlier.unit->text != place->unit->text
         && (!is_running (earlier.unit->text)
             || fl_java_methods_differ (earlier.unit->text, place->unit->text));
}

GStrv
fl_list_touched_tests (FlClasses *classes)
{
  FlArchive *archive = fl_classes_get_archive (classes);
  FlNode *tip = fl_classes_get_tip (classes);
  FlStep step = { archive, tip, tip, tip->n_parents > 0 ? tip->parents[0] : NULL };
  GPtrArray *paths = fl_archive_list (archive, tip, step.parent);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < paths->len; i++)
    {
      FlOutline *outline = fl_archive_get_outline (archive, tip, paths->pdata[i]);

      for (guint j = 0; outline != NULL && j < outline->len; j++)
        {
          FlPlace place = { paths->pdata[i], fl_outline_get (outline, j) };
          g_autofree char *class_name = NULL;
          g_autofree char *name = NULL;
          const FlJavaFile *file;

          if (!is_running (place.unit->text) || !is_touched (&step, &place))
            continue;

          fl_classes_trim (classes);
          file = fl_classes_load (classes, tip, place.path)->java;
          if (!is_marked_or_inherits (file, place.unit))
            continue;
          class_name = g_strdelimit (g_strdup (place.unit->container), ".", '$');
          name = g_strdup_printf ("%s%s%s::%s", file->package, *file->package != '\0' ? "." : "",
                                  class_name, place.unit->name);
          g_strv_builder_add (names, name);
        }
    }

  return g_strv_builder_end (names);
}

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
          const char *package;

          if (!is_running (place.unit->text) || !is_touched (&step, &place))
            continue;

          fl_classes_trim (classes);
          package = fl_classes_load (classes, tip, place.path)->java->package;
          class_name = g_strdelimit (g_strdup (place.unit->container), ".", '$');
          name = g_strdup_printf ("%s%s%s::%s", package, *package != '\0' ? "." : "", class_name,
                                  place.unit->name);
          g_strv_builder_add (names, name);
        }
    }

  return g_strv_builder_end (names);
}

#include "study/fl-lenders.h"

#include "study/fl-bug-commits.h"

#define MOST_LENDERS 4

typedef struct
{
  const FlBug *bug;
  FlTime distance;
} Lender;

static int
compare_lenders (gconstpointer a, gconstpointer b)
{
  const Lender *first = a;
  const Lender *second = b;

  return (first->distance > second->distance) - (first->distance < second->distance);
}

GPtrArray *
fl_bug_list_lenders (const FlBug *bug, FlStudy *study, FlRepository *repository, const char *id)
{
  g_autoptr (GPtrArray) bugs = fl_study_list_bugs (study);
  g_autoptr (FlCommit) commit = fl_repository_resolve (repository, id, NULL);
  g_autoptr (GArray) lenders = g_array_new (FALSE, FALSE, sizeof (Lender));
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *nearest = g_ptr_array_new ();

  for (guint i = 0; commit != NULL && i < bugs->len; i++)
    {
      const FlBug *other = bugs->pdata[i];
      g_autoptr (FlCommit) fix = g_str_equal (other->project->name, bug->project->name)
                                         && fl_settings_get (other->benchmark, "build-files")
                                                != NULL
                                     ? fl_bug_find_fix (other, repository, NULL, NULL)
                                     : NULL;

      if (fix != NULL)
        g_array_append_vals (lenders, &(Lender){ other, ABS (fix->time - commit->time) }, 1);
    }
  g_array_sort (lenders, compare_lenders);

  for (guint i = 0; i < lenders->len && nearest->len < MOST_LENDERS; i++)
    {
      const FlBug *other = g_array_index (lenders, Lender, i).bug;

      if (g_hash_table_add (seen, (gpointer) fl_settings_get (other->benchmark, "build-files")))
        g_ptr_array_add (nearest, (gpointer) other);
    }

  return nearest;
}

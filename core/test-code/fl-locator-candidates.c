/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "base/fl-containers.h"
#include "base/fl-error.h"
#include "test-code/fl-locator-private.h"

#define MOST_PLACES_LISTED 5

static int
compare_nodes (const void *a, const void *b)
{
  return FL_COMPARE (((const FlUnit *) a)->node, ((const FlUnit *) b)->node);
}

FlUnitRef
fl_locator_find_place (FlSourceFinder *finder, FlRepoPath *path, guint node)
{
  FlOutline *outline = fl_file_cache_get_outline (fl_source_finder_get_cache (finder),
                                                  fl_source_finder_get_tip (finder), path);

  if (outline == NULL || outline->len == 0)
    return (FlUnitRef){ path };

  return (FlUnitRef){ path, bsearch (&(FlUnit){ .node = node }, outline->units, outline->len,
                                     sizeof (FlUnit), compare_nodes) };
}

/* A triggering test is most likely one that the fix touches, or else in a file that it does. */
static guint
rate_nearness (FlSourceFinder *finder, const FlLocation *location)
{
  FlFileCache *cache = fl_source_finder_get_cache (finder);
  FlCommitNode *tip = fl_source_finder_get_tip (finder);
  FlRepoPath *host = location->host_path != NULL ? location->host_path : location->place.path;
  FlOutline *before;

  if (tip->n_parents == 0)
    return 0;

  before = fl_file_cache_get_outline (cache, tip->parents[0], location->place.path);
  for (guint i = 0; before != NULL && i < before->len; i++)
    if (fl_outline_get (before, i)->text == location->place.unit->text)
      return fl_file_cache_identify (cache, tip, host)
             != fl_file_cache_identify (cache, tip->parents[0], host);

  return 2;
}

static int
compare_candidates (gconstpointer a, gconstpointer b, gpointer finder)
{
  const FlCandidate *one = a;
  const FlCandidate *other = b;

  if (one->rating != other->rating)
    return one->rating > other->rating ? -1 : 1;

  return (int) rate_nearness (finder, &other->location)
         - (int) rate_nearness (finder, &one->location);
}

void
fl_locator_choose (FlSourceFinder *finder,
                   GArray *candidates,
                   const char *name,
                   FlLocation *location,
                   char **doubt)
{
  g_autoptr (GString) places = g_string_new (NULL);
  const FlCandidate *best;
  guint count = 0;

  g_array_sort_with_data (candidates, compare_candidates, finder);
  best = &g_array_index (candidates, FlCandidate, 0);
  *location = best->location;

  for (; count < candidates->len && best[count].rating == best->rating; count++)
    if (count < MOST_PLACES_LISTED)
      g_string_append_printf (places, "%s%s:%u", count > 0 ? ", " : "",
                              best[count].location.place.path->text,
                              best[count].location.place.unit->line);
    else if (count == MOST_PLACES_LISTED)
      g_string_append (places, ", …");

  if (count > 1)
    *doubt = g_strdup_printf (_ ("“%s” can mean several tests. The first of these, which is "
                                 "nearest to what the fix changes, is followed: %s."),
                              name, places->str);
  else if (best->is_guess)
    *doubt = g_strdup_printf (_ ("no test has the title “%s” in its source. The one at %s is "
                                 "followed, whose title is computed."),
                              name, places->str);
}

gboolean
fl_locator_fail (const char *message, const char *suggestion, GError **error)
{
  g_autoptr (GString) text = g_string_new (message);

  if (suggestion != NULL)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Did you mean “%s”?"), suggestion);

  return fl_fail (error, FL_ERROR_NOT_FOUND, "%s", text->str);
}

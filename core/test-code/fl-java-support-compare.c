/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-code/fl-support.h"

/* An item that only one of two supports has. */
typedef struct
{
  const FlSupportItem *item;
  FlSupportState state;
  gboolean paired;
} Unmatched;

static const FlSupportItem *
find_match (const FlSupport *support, const FlSupportItem *item)
{
  for (guint i = 0; i < support->items->len; i++)
    if (fl_support_items_match (&g_array_index (support->items, FlSupportItem, i), item))
      return &g_array_index (support->items, FlSupportItem, i);

  return NULL;
}

static void
clear_unmatched_item (gpointer unmatched_item)
{
  fl_support_state_clear (&((Unmatched *) unmatched_item)->state);
}

static GArray *
list_unmatched (FlSourceFinder *finder, const FlSupport *own, const FlSupport *other)
{
  GArray *unmatched = g_array_new (FALSE, FALSE, sizeof (Unmatched));

  g_array_set_clear_func (unmatched, clear_unmatched_item);
  for (guint i = 0; i < own->items->len; i++)
    {
      Unmatched unmatched_item = { &g_array_index (own->items, FlSupportItem, i) };

      g_assert (unmatched_item.item != NULL);
      if (find_match (other, unmatched_item.item) != NULL)
        continue;

      unmatched_item.state = fl_support_item_read (unmatched_item.item, finder, own->test.commit);
      if (unmatched_item.state.code != NULL
          && (*unmatched_item.state.code != '\0' || unmatched_item.item->shape != NULL))
        g_array_append_val (unmatched, unmatched_item);
      else
        clear_unmatched_item (&unmatched_item);
    }

  return unmatched;
}

static gboolean
do_the_same (const Unmatched *a, const Unmatched *b)
{
  return a->item->kind == b->item->kind && a->item->shape == b->item->shape
         && g_str_equal (a->state.code, b->state.code);
}

static gboolean
are_namesakes (const Unmatched *a, const Unmatched *b)
{
  return a->item->kind == b->item->kind && (a->item->heading == NULL) == (b->item->heading == NULL)
         && a->item->name == b->item->name;
}

static const Unmatched *
pair (Unmatched *unmatched_item,
      GArray *others,
      gboolean (*fit) (const Unmatched *, const Unmatched *))
{
  for (guint i = 0; i < others->len && !unmatched_item->paired; i++)
    {
      Unmatched *other = &g_array_index (others, Unmatched, i);

      if (!other->paired && fit (unmatched_item, other))
        {
          unmatched_item->paired = other->paired = TRUE;
          return other;
        }
    }

  return NULL;
}

static void
find_other_code (FlSourceFinder *finder,
                 const FlSupport *before,
                 const FlSupport *now,
                 GPtrArray *edits)
{
  g_autoptr (GArray) added = list_unmatched (finder, now, before);
  g_autoptr (GArray) removed = list_unmatched (finder, before, now);

  for (guint i = 0; i < added->len; i++)
    pair (&g_array_index (added, Unmatched, i), removed, do_the_same);

  for (guint i = 0; i < added->len; i++)
    {
      Unmatched *unmatched_item = &g_array_index (added, Unmatched, i);
      const Unmatched *old;

      if (unmatched_item->paired)
        continue;

      old = pair (unmatched_item, removed, are_namesakes);
      g_ptr_array_add (edits, fl_support_item_make_edit (
                                  unmatched_item->item, unmatched_item->state.line,
                                  old != NULL ? old->state.text : "", unmatched_item->state.text));
    }

  for (guint i = 0; i < removed->len; i++)
    {
      const Unmatched *unmatched_item = &g_array_index (removed, Unmatched, i);

      if (!unmatched_item->paired)
        g_ptr_array_add (edits, fl_support_item_make_edit (unmatched_item->item,
                                                           unmatched_item->state.line,
                                                           unmatched_item->state.text, ""));
    }
}

static void
find_other_shapes (FlSourceFinder *finder,
                   const FlSupport *before,
                   const FlSupport *now,
                   GPtrArray *edits)
{
  for (guint i = 0; i < now->items->len; i++)
    {
      const FlSupportItem *item = &g_array_index (now->items, FlSupportItem, i);
      const FlSupportItem *old = item->shape != NULL ? find_match (before, item) : NULL;

      if (old != NULL && old->shape != item->shape)
        {
          g_auto (FlSupportState) heading = fl_support_item_read (item, finder, now->test.commit);
          g_autofree char *old_text = fl_support_item_read_class (old, finder, before->test.commit);
          g_autofree char *text = fl_support_item_read_class (item, finder, now->test.commit);

          g_ptr_array_add (edits, fl_support_item_make_edit (item, heading.line, old_text, text));
        }
    }
}

/* Whether the project has the class that @name imports, or imports a member of. */
static gboolean
is_importable (FlSourceFinder *finder, FlCommitNode *commit, FlSource *from, const char *name)
{
  const char *dot = strrchr (name, '.');
  g_autofree char *owner = g_strndup (name, dot - name);
  FlClass class;

  return fl_source_finder_resolve (finder, commit, NULL, from, name, &class)
         || fl_source_finder_resolve (finder, commit, NULL, from, owner, &class);
}

static guint
find_line (const char *text, const char *name)
{
  const char *place = strstr (text, name);
  guint line = 1;

  for (const char *p = text; place != NULL && p < place; p++)
    line += *p == '\n';

  return line;
}

static gboolean
has_import (const FlSupport *support, const FlSupportImport *import)
{
  for (guint i = 0; i < support->imports->len; i++)
    if (g_array_index (support->imports, FlSupportImport, i).path == import->path
        && g_array_index (support->imports, FlSupportImport, i).name == import->name)
      return TRUE;

  return FALSE;
}

/* An import that follows a class to its new package changes nothing, so the old one must remain. */
static void
find_other_imports (FlSourceFinder *finder,
                    const FlSupport *before,
                    const FlSupport *now,
                    GPtrArray *edits)
{
  for (guint i = 0; i < now->imports->len; i++)
    {
      const FlSupportImport *import = &g_array_index (now->imports, FlSupportImport, i);

      for (guint j = has_import (before, import) ? G_MAXUINT : 0; j < before->imports->len; j++)
        {
          const FlSupportImport *old = &g_array_index (before->imports, FlSupportImport, j);
          FlSource *source = fl_source_finder_load (finder, now->test.commit, import->path);

          if (old->path == import->path
              && g_str_equal (strrchr (old->name, '.'), strrchr (import->name, '.'))
              && !has_import (now, old)
              && is_importable (finder, now->test.commit, source, old->name))
            {
              g_autofree char *old_text = g_strconcat ("import ", old->name, NULL);
              g_autofree char *text = g_strconcat ("import ", import->name, NULL);

              g_ptr_array_add (edits, fl_support_edit_new (text, import->path->text,
                                                           find_line (source->text, import->name),
                                                           old_text, text));
            }
        }
    }
}

/* Finds the changes that edit no declaration: a name has come to mean other code, through a
 * superclass, an import or a move, or reflection sees a helper class differently. */
static void
find_rebindings (FlSourceFinder *finder,
                 const FlSupport *before,
                 const FlSupport *now,
                 GPtrArray *edits)
{
  find_other_shapes (finder, before, now, edits);
  if (edits->len == 0)
    find_other_code (finder, before, now, edits);
  if (edits->len == 0)
    find_other_imports (finder, before, now, edits);
}

/* An item in a file that the commit touched. */
typedef struct
{
  const FlSupportItem *item;
  FlSupportState own;   /* at the commit that its support is of */
  FlSupportState other; /* in the same place at the other commit */
  gboolean explained;
} Entry;

static void
clear_entry (gpointer data)
{
  fl_support_state_clear (&((Entry *) data)->own);
  fl_support_state_clear (&((Entry *) data)->other);
}

static GArray *
list_entries (FlSourceFinder *finder, const FlSupport *support, FlCommitNode *other)
{
  GArray *items = support->items;
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  g_array_set_clear_func (entries, clear_entry);
  for (guint i = 0; i < items->len; i++)
    {
      Entry entry = { &g_array_index (items, FlSupportItem, i) };

      if (!fl_file_cache_is_edited (fl_source_finder_get_cache (finder), support->test.commit,
                                    other, entry.item->path))
        continue;

      entry.own = fl_support_item_read (entry.item, finder, support->test.commit);
      entry.other = fl_support_item_read (entry.item, finder, other);
      if (entry.own.text != NULL)
        g_array_append_val (entries, entry);
      else
        clear_entry (&entry);
    }

  return entries;
}

static gboolean
are_of_a_kind (const FlSupportItem *a, const FlSupportItem *b)
{
  return (a->heading == NULL) == (b->heading == NULL) && a->kind == b->kind;
}

/* Finds the earlier item that a new one continues: one with the same code, or else a removed one
 * with the same name. */
static Entry *
find_predecessor (GArray *earlier, const Entry *entry)
{
  Entry *namesake = NULL;

  for (guint i = 0; i < earlier->len; i++)
    {
      Entry *old = &g_array_index (earlier, Entry, i);

      if (old->other.text != NULL || !are_of_a_kind (old->item, entry->item))
        continue;
      if (g_str_equal (old->own.code, entry->own.code))
        return old;
      if (namesake == NULL && !old->explained && old->item->name == entry->item->name)
        namesake = old;
    }

  return namesake;
}

/* A heading's normalized text depends on the classes around it, so only its own support has it. */
static const FlSupportState *
find_earlier_heading (GArray *earlier, const Entry *entry)
{
  for (guint i = 0; i < earlier->len; i++)
    {
      const Entry *old = &g_array_index (earlier, Entry, i);

      if (old->item->heading != NULL && old->item->path == entry->item->path
          && old->item->container == entry->item->container)
        return &old->own;
    }

  return &entry->other;
}

void
fl_java_support_compare (FlSourceFinder *finder,
                         const FlSupport *before,
                         const FlSupport *now,
                         GPtrArray *edits)
{
  g_autoptr (GArray) later = list_entries (finder, now, before->test.commit);
  g_autoptr (GArray) earlier = list_entries (finder, before, now->test.commit);

  for (guint i = 0; i < later->len; i++)
    {
      const Entry *entry = &g_array_index (later, Entry, i);
      const FlSupportState *old = entry->item->heading != NULL
                                      ? find_earlier_heading (earlier, entry)
                                      : &entry->other;
      Entry *predecessor = old->text == NULL ? find_predecessor (earlier, entry) : NULL;

      if (predecessor != NULL)
        {
          predecessor->explained = TRUE;
          old = &predecessor->own;
        }
      if (g_strcmp0 (old->code, entry->own.code) != 0)
        g_ptr_array_add (edits, fl_support_item_make_edit (entry->item, entry->own.line,
                                                           old->text != NULL ? old->text : "",
                                                           entry->own.text));
    }

  for (guint i = 0; i < earlier->len; i++)
    {
      const Entry *entry = &g_array_index (earlier, Entry, i);

      if (entry->other.text == NULL && !entry->explained && *entry->own.code != '\0')
        g_ptr_array_add (
            edits, fl_support_item_make_edit (entry->item, entry->own.line, entry->own.text, ""));
    }

  /* An edit to the test can make it use old declarations. That edit is the event then, and they are
   * not. */
  if (edits->len == 0
      && !fl_units_differ (now->test.location.place.unit, before->test.location.place.unit))
    find_rebindings (finder, before, now, edits);
}

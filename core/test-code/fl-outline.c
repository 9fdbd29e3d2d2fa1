/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-code/fl-outline.h"

#include "base/fl-containers.h"
#include "java/fl-java-file.h"
#include "script/fl-doctest.h"
#include "script/fl-script-code.h"
#include "script/fl-script.h"
#include "script/fl-titles.h"
#include "test-code/fl-test-text.h"

/* Most versions of a file are searched only a few times, which costs less than indexing them. */
#define MOST_SEARCHES_WITHOUT_INDEX 32

static GArray *
outline_java (const char *text, FlPool *pool)
{
  g_autoptr (FlJavaFile) file = fl_java_file_scan (text);
  GArray *self = g_array_sized_new (FALSE, FALSE, sizeof (FlUnit), file->members->len);

  for (guint i = 0; i < file->members->len; i++)
    {
      const FlJavaMember *member = fl_java_file_get_member (file, i);
      const FlJavaType *type = fl_java_file_get_type (file, member->type);
      const char *start;
      gsize length;
      FlUnit unit;

      if (member->kind != FL_JAVA_METHOD || type->local)
        continue;

      start = fl_java_file_get_lines (file, member->first_token, member->last_token, &length);
      unit = (FlUnit){
        .container = fl_pool_add (pool, type->full_name),
        .name = fl_pool_add (pool, member->name),
        .signature = fl_pool_add (pool, member->parameters),
        .text = fl_pool_add_part (pool, start, length),
        .name_offset = fl_java_file_get_token (file, member->name_token)->start - start,
        .name_length = strlen (member->name),
        .line = member->first_line,
        .syntax = FL_SYNTAX_JAVA,
      };
      g_array_append_val (self, unit);
    }

  return self;
}

static FlUnit
make_script_unit (const FlScript *script, guint index, FlPool *pool)
{
  const FlScriptNode *node = fl_script_get_node (script, index);
  g_autofree char *suites = fl_script_dup_suites (script, index, node->title != NULL ? " " : ".");
  gsize length;
  const char *start = fl_script_get_source (script, node, &length);
  FlUnit unit = {
    .container = fl_pool_add (pool, suites),
    .name = fl_pool_add (pool, node->title != NULL ? node->title : node->name),
    .signature = fl_pool_add (pool, ""),
    .text = fl_pool_add_part (pool, start, length),
    .line = fl_script_get_token (script, node->first)->line,
    .node = index,
  };

  if (node->name_end > node->name_first)
    {
      const FlToken *first = fl_script_get_token (script, node->name_first);
      const FlToken *last = fl_script_get_token (script, node->name_end - 1);

      unit.name_offset = first->start - start;
      unit.name_length = last->start + last->length - first->start;
    }

  return unit;
}

static FlUnit
make_doctest_unit (const FlScript *script, guint index, FlPool *pool)
{
  const FlScriptNode *node = fl_script_get_node (script, index);
  g_autoptr (GString) owner = g_string_new (NULL);
  gsize length;
  const char *start = fl_script_get_source (script, node, &length);

  for (guint i = node->outer; i != FL_SCRIPT_TOP; i = fl_script_get_node (script, i)->outer)
    g_string_prepend (g_string_prepend (owner, owner->len > 0 ? "." : ""),
                      fl_script_get_node (script, i)->name);

  return (FlUnit){
    .container = fl_pool_add (pool, owner->str),
    .name = fl_pool_add (pool, FL_DOCTEST_NAME),
    .signature = fl_pool_add (pool, ""),
    .text = fl_pool_add_part (pool, start, length),
    .line = fl_script_get_token (script, node->first)->line,
    .node = index,
  };
}

static guint
hash_name (gconstpointer unit)
{
  return g_direct_hash (((const FlUnit *) unit)->name);
}

static gboolean
are_namesakes (gconstpointer a, gconstpointer b)
{
  const FlUnit *one = a;
  const FlUnit *other = b;

  return one->name == other->name && one->container == other->container;
}

static void
sign_with_code (FlUnit *unit, const FlScript *script, FlPool *pool)
{
  g_autofree char *code = fl_script_normalize_node (script,
                                                    fl_script_get_node (script, unit->node));

  unit->signature = fl_pool_add (pool, code);
}

/* Tests can share a title. Their order would not tell them apart for long, so their code does. */
static void
tell_namesakes_apart (GArray *self, const FlScript *script, FlPool *pool)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (hash_name, are_namesakes);

  for (guint i = 0; i < self->len; i++)
    {
      FlUnit *unit = &g_array_index (self, FlUnit, i);
      FlUnit *namesake = g_hash_table_lookup (seen, unit);

      if (namesake != NULL)
        {
          sign_with_code (namesake, script, pool);
          sign_with_code (unit, script, pool);
        }
      g_hash_table_add (seen, unit);
    }
}

static GArray *
outline_script (FlSyntax syntax, const char *text, FlPool *pool)
{
  g_autoptr (FlScript) script = fl_script_scan (syntax, text);
  GArray *self = g_array_new (FALSE, FALSE, sizeof (FlUnit));

  for (guint i = 0; i < script->nodes->len; i++)
    {
      FlScriptKind kind = fl_script_get_node (script, i)->kind;

      /* A function can become a test by its name alone. */
      if (kind == FL_SCRIPT_TEST || kind == FL_SCRIPT_DOCTEST
          || (kind == FL_SCRIPT_FUNCTION && syntax == FL_SYNTAX_PYTHON))
        {
          FlUnit unit = (kind == FL_SCRIPT_DOCTEST ? make_doctest_unit
                                                   : make_script_unit) (script, i, pool);

          unit.syntax = syntax;
          g_array_append_val (self, unit);
        }
    }
  tell_namesakes_apart (self, script, pool);

  return self;
}

FlOutline *
fl_outline_new (FlSyntax syntax, const char *text, FlPool *pool)
{
  GArray *units = fl_syntax_is_script (syntax) ? outline_script (syntax, text, pool)
                                               : outline_java (text, pool);
  FlOutline *self = g_new0 (FlOutline, 1);

  self->len = units->len;
  self->units = (FlUnit *) g_array_free (units, FALSE);

  return self;
}

void
fl_outline_free (FlOutline *self)
{
  g_clear_pointer (&self->index, g_hash_table_unref);
  g_clear_pointer (&self->lost, g_ptr_array_unref);
  g_clear_pointer (&self->titles, g_hash_table_unref);
  g_free (self->units);
  g_free (self);
}

static guint
hash_unit (gconstpointer key)
{
  const FlUnit *unit = key;

  return (g_direct_hash (unit->name) * 31 + g_direct_hash (unit->container)) * 31
         + g_direct_hash (unit->signature);
}

static gboolean
are_same_unit (gconstpointer a, gconstpointer b)
{
  return are_namesakes (a, b) && ((const FlUnit *) a)->signature == ((const FlUnit *) b)->signature;
}

const FlUnit *
fl_outline_find (FlOutline *self, const FlUnit *like)
{
  if (self == NULL)
    return NULL;

  /* Units are added from the last, so that the first of several equal ones is found. */
  if (self->index == NULL && ++self->n_searches > MOST_SEARCHES_WITHOUT_INDEX)
    {
      self->index = g_hash_table_new (hash_unit, are_same_unit);
      for (guint i = self->len; i-- > 0;)
        g_hash_table_add (self->index, &self->units[i]);
    }
  if (self->index != NULL)
    return g_hash_table_lookup (self->index, like);

  for (guint i = 0; i < self->len; i++)
    if (are_same_unit (&self->units[i], like))
      return &self->units[i];

  return NULL;
}

GPtrArray *
fl_outline_list_lost (FlOutline *self, FlOutline *later)
{
  /* Each test that one commit adds asks the same. */
  if (self->lost != NULL && self->compared == later)
    return self->lost;

  g_clear_pointer (&self->lost, g_ptr_array_unref);
  self->compared = later;
  self->lost = g_ptr_array_new ();
  for (guint i = 0; i < self->len; i++)
    if (fl_outline_find (later, &self->units[i]) == NULL)
      g_ptr_array_add (self->lost, &self->units[i]);

  return self->lost;
}

char *
fl_unit_dup_fixed_title (const FlUnit *self)
{
  return fl_title_normalize (strstr (self->name, FL_TITLE_PLACEHOLDER) == NULL ? self->name : "");
}

static void
index_titles (FlOutline *self)
{
  self->titles = fl_multimap_new ();

  for (guint i = 0; i < self->len; i++)
    {
      g_autofree char *title = fl_unit_dup_fixed_title (&self->units[i]);

      fl_multimap_add (self->titles, title, &self->units[i]);
    }
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return FL_COMPARE (*(const FlUnit *const *) a, *(const FlUnit *const *) b);
}

GPtrArray *
fl_outline_match_title (FlOutline *self, const char *title)
{
  GPtrArray *matches = g_ptr_array_new ();
  gsize length = strlen (title);

  if (self->titles == NULL)
    index_titles (self);

  for (gsize start = 0; start <= length; start++)
    {
      GPtrArray *units = g_hash_table_lookup (self->titles, title + start);

      for (guint i = 0; units != NULL && i < units->len; i++)
        if (fl_title_can_end (((const FlUnit *) units->pdata[i])->name, title))
          g_ptr_array_add (matches, units->pdata[i]);
    }
  g_ptr_array_sort (matches, compare_places);

  return matches;
}

static char *
strip_name_and_indentation (const FlUnit *unit)
{
  GString *text = g_string_new (NULL);
  gboolean indenting = TRUE;

  for (const char *p = unit->text; *p != '\0'; p++)
    {
      if (p == unit->text + unit->name_offset)
        p += unit->name_length;
      if (*p == '\0')
        break;

      indenting = indenting && (*p == ' ' || *p == '\t');
      if (!indenting)
        g_string_append_c (text, *p);
      indenting = indenting || *p == '\n';
    }

  return g_string_free (text, FALSE);
}

gboolean
fl_units_are_same_code (const FlUnit *a, const FlUnit *b)
{
  g_autofree char *one = strip_name_and_indentation (a);
  g_autofree char *other = strip_name_and_indentation (b);

  /* In a script, indentation can end a block or be part of a string. */
  return g_str_equal (one, other) && (!fl_syntax_is_script (a->syntax) || !fl_units_differ (a, b));
}

gboolean
fl_units_differ (const FlUnit *a, const FlUnit *b)
{
  return a->text != b->text && fl_test_texts_differ (a->syntax, a->text, b->text);
}

static int
compare_ngrams (gconstpointer a, gconstpointer b)
{
  return FL_COMPARE (*(const guint64 *) a, *(const guint64 *) b);
}

/* Every run of eight characters, in sorted order. Shorter runs are common to all of a suite. */
static GArray *
list_ngrams (const char *text)
{
  GArray *ngrams = g_array_new (FALSE, FALSE, sizeof (guint64));
  guint64 ngram = 0;

  for (; *text != '\0'; text++)
    if (!g_ascii_isspace (*text))
      {
        ngram = ngram << 8 | (guchar) *text;
        g_array_append_val (ngrams, ngram);
      }
  g_array_sort (ngrams, compare_ngrams);

  return ngrams;
}

static guint
count_shared_ngrams (GArray *one, GArray *other)
{
  guint shared = 0;

  for (guint i = 0, j = 0; i < one->len && j < other->len;)
    {
      int order = compare_ngrams (&g_array_index (one, guint64, i),
                                  &g_array_index (other, guint64, j));

      shared += order == 0;
      i += order <= 0;
      j += order >= 0;
    }

  return shared;
}

/* Dice's coefficient. */
double
fl_units_get_similarity (const FlUnit *a, const FlUnit *b)
{
  g_autoptr (GArray) one = list_ngrams (a->text);
  g_autoptr (GArray) other = list_ngrams (b->text);

  return 2.0 * count_shared_ngrams (one, other) / MAX (one->len + other->len, 1);
}

double
fl_units_compare_containers (const FlUnit *a, const FlUnit *b)
{
  gsize one = strlen (a->container);
  gsize other = strlen (b->container);
  gsize start = 0, end = 0;

  while (start < MIN (one, other) && a->container[start] == b->container[start])
    start++;
  while (start + end < MIN (one, other)
         && a->container[one - end - 1] == b->container[other - end - 1])
    end++;

  return (double) (start + end + 1) / (double) (MAX (one, other) + 1);
}

double
fl_units_get_containment (const FlUnit *earlier, const FlUnit *later)
{
  g_autoptr (GArray) one = list_ngrams (earlier->text);
  g_autoptr (GArray) other = list_ngrams (later->text);

  return (double) count_shared_ngrams (one, other) / MAX (one->len, 1);
}

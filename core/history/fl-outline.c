#include "history/fl-outline.h"

#include "java/fl-java-file.h"

gboolean
fl_outline_supports (const char *path)
{
  return g_str_has_suffix (path, ".java");
}

FlOutline *
fl_outline_new (const char *text, FlPool *pool)
{
  g_autoptr (FlJavaFile) file = fl_java_file_scan (text);
  FlOutline *self = g_array_sized_new (FALSE, FALSE, sizeof (FlUnit), file->members->len);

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
        .name_offset = text + fl_java_file_get_token (file, member->name_token)->offset - start,
        .line = member->first_line,
      };
      g_array_append_val (self, unit);
    }

  return self;
}

const FlUnit *
fl_outline_find (FlOutline *self, const FlUnit *like)
{
  for (guint i = 0; self != NULL && i < self->len; i++)
    {
      const FlUnit *unit = fl_outline_get (self, i);

      if (unit->name == like->name && unit->container == like->container
          && unit->signature == like->signature)
        return unit;
    }

  return NULL;
}

static char *
strip_name_and_indentation (const FlUnit *unit)
{
  GString *text = g_string_new (NULL);
  gboolean indenting = TRUE;

  for (const char *p = unit->text; *p != '\0'; p++)
    {
      if (p == unit->text + unit->name_offset)
        p += strlen (unit->name);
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

  return g_str_equal (one, other);
}

static int
compare_grams (gconstpointer a, gconstpointer b)
{
  guint64 one = *(const guint64 *) a;
  guint64 other = *(const guint64 *) b;

  return (one > other) - (one < other);
}

/* Every run of eight characters, in sorted order. Shorter runs are common to all of a suite. */
static GArray *
list_grams (const char *text)
{
  GArray *grams = g_array_new (FALSE, FALSE, sizeof (guint64));
  guint64 gram = 0;

  for (; *text != '\0'; text++)
    if (!g_ascii_isspace (*text))
      {
        gram = gram << 8 | (guchar) *text;
        g_array_append_val (grams, gram);
      }
  g_array_sort (grams, compare_grams);

  return grams;
}

static guint
count_shared_grams (GArray *one, GArray *other)
{
  guint shared = 0;

  for (guint i = 0, j = 0; i < one->len && j < other->len;)
    {
      int order = compare_grams (&g_array_index (one, guint64, i),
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
  g_autoptr (GArray) one = list_grams (a->text);
  g_autoptr (GArray) other = list_grams (b->text);

  return 2.0 * count_shared_grams (one, other) / MAX (one->len + other->len, 1);
}

double
fl_units_get_survival (const FlUnit *earlier, const FlUnit *later)
{
  g_autoptr (GArray) one = list_grams (earlier->text);
  g_autoptr (GArray) other = list_grams (later->text);

  return (double) count_shared_grams (one, other) / MAX (one->len, 1);
}

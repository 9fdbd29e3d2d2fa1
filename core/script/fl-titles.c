/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "script/fl-titles.h"

#define MOST_ROUTES 1000
#define MOST_STEPS 10000

/* More than any part of a rating that counts for less. */
#define RATING_STEP ((gint64) 1 << 24)

char *
fl_script_dup_suites (const FlScript *script, guint node, const char *separator)
{
  GString *text = g_string_new (NULL);
  const char *after = "";

  while ((node = fl_script_get_node (script, node)->outer) != FL_SCRIPT_TOP)
    {
      const FlScriptNode *suite = fl_script_get_node (script, node);

      if (suite->kind != FL_SCRIPT_SUITE)
        continue;
      g_string_prepend (g_string_prepend (text, after),
                        suite->title != NULL ? suite->title : suite->name);
      after = separator;
    }

  return g_string_free (text, FALSE);
}

gboolean
fl_script_is_off (const FlScript *script, guint node)
{
  for (; node != FL_SCRIPT_TOP; node = fl_script_get_node (script, node)->outer)
    if (fl_script_get_node (script, node)->is_off)
      return TRUE;

  return FALSE;
}

typedef struct
{
  const FlScript *script;
  GPtrArray *routes;
  GArray *nodes; /* the route so far */
  guint n_steps;
} Search;

static void
free_route (gpointer route)
{
  g_array_unref (((FlRoute *) route)->nodes);
  g_free (route);
}

static void
add_route (Search *self, gboolean is_open)
{
  FlRoute route = { g_array_copy (self->nodes), is_open };

  g_ptr_array_add (self->routes, g_memdup2 (&route, sizeof route));
}

static gboolean
can_call (Search *self, guint index, const FlScriptNode *function)
{
  const FlScriptNode *node = fl_script_get_node (self->script, index);
  guint scope = node->outer;

  if (node->kind == FL_SCRIPT_TEST || node->kind == FL_SCRIPT_HOOK
      || node->kind == FL_SCRIPT_IMPORT)
    return FALSE;

  for (guint i = 0; i < self->nodes->len; i++)
    if (g_array_index (self->nodes, guint, i) == index)
      return FALSE;

  while (scope != function->outer && scope != FL_SCRIPT_TOP)
    scope = fl_script_get_node (self->script, scope)->outer;

  for (guint i = node->first;
       scope == function->outer && (i = fl_script_find_own (self->script, node, i)) < node->end;
       i++)
    if (fl_script_is (self->script, i, function->name)
        && fl_script_get_symbol (self->script, i - 1) != '.'
        && (i < node->name_first || i >= node->name_end))
      return TRUE;

  return FALSE;
}

static void
extend (Search *self, guint index)
{
  const FlScriptNode *node = fl_script_get_node (self->script, index);
  gboolean is_function = node->name != NULL && node->kind != FL_SCRIPT_VARIABLE;

  if (self->routes->len >= MOST_ROUTES || self->n_steps++ >= MOST_STEPS)
    return;

  g_array_append_val (self->nodes, index);
  for (guint i = 0; is_function && i < self->script->nodes->len; i++)
    if (can_call (self, i, node))
      extend (self, i);

  if (node->exported != NULL || (!is_function && node->outer == FL_SCRIPT_TOP))
    add_route (self, node->exported != NULL);
  else if (!is_function)
    extend (self, node->outer);
  g_array_set_size (self->nodes, self->nodes->len - 1);
}

GPtrArray *
fl_routes_new (void)
{
  return g_ptr_array_new_with_free_func (free_route);
}

GPtrArray *
fl_script_list_routes (const FlScript *script, guint test)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (guint));
  Search self = { script, fl_routes_new (), nodes };

  extend (&self, test);

  return self.routes;
}

char *
fl_title_normalize (const char *title)
{
  GString *text = g_string_new (NULL);

  for (const char *p = title; *p != '\0'; p++)
    if (!g_ascii_isspace (*p))
      g_string_append_c (text, *p);
    else if (text->len > 0 && p[1] != '\0' && !g_ascii_isspace (p[1]))
      g_string_append_c (text, ' ');

  return g_string_free (text, FALSE);
}

/* The ways in which a runner's title can differ from the suites that the source shows. */
typedef enum
{
  VARIANT_PLAIN,
  VARIANT_WITHOUT_OPTIONAL,
  VARIANT_WITH_WRAPPERS,
  N_VARIANTS,
} Variant;

/* A helper that is handed a function full of tests can call it within a suite of its own. */
static gboolean
is_wrapper (const FlScript *script, const FlScriptNode *node)
{
  guint callee = node->first;

  while (fl_script_get_symbol (script, callee + 1) == '.')
    callee += 2;

  return node->kind == FL_SCRIPT_BLOCK && fl_script_get_kind (script, callee) == FL_TOKEN_WORD
         && fl_script_get_symbol (script, callee + 1) == '('
         && !fl_script_is (script, callee,
                           "if for while switch define forEach each map keys values entries");
}

static char *
join (const FlRoute *self, const FlScript *script, const char *separator, Variant variant)
{
  g_autoptr (GString) title = g_string_new (self->is_open ? FL_TITLE_PLACEHOLDER : "");

  for (guint i = self->nodes->len; i-- > 0;)
    {
      const FlScriptNode *node = fl_script_get_node (script, g_array_index (self->nodes, guint, i));
      const char *part = variant == VARIANT_WITH_WRAPPERS && is_wrapper (script, node)
                             ? FL_TITLE_PLACEHOLDER
                             : node->title;

      if (part != NULL && (variant != VARIANT_WITHOUT_OPTIONAL || !node->is_optional))
        g_string_append_printf (title, "%s%s", title->len > 0 ? separator : "", part);
    }

  return fl_title_normalize (title->str);
}

char *
fl_route_dup_title (const FlRoute *self, const FlScript *script)
{
  return join (self, script, " ", VARIANT_PLAIN);
}

static char *
match (const char *pattern, const char *title)
{
  g_auto (GStrv) pieces = g_strsplit (pattern, FL_TITLE_PLACEHOLDER, -1);
  g_autoptr (GString) fillings = g_string_new (NULL);
  guint n_pieces = g_strv_length (pieces);
  const char *end;

  if (g_str_equal (pattern, title))
    return g_strdup ("");
  if (n_pieces < 2 || !g_str_has_prefix (title, pieces[0])
      || !g_str_has_suffix (title + strlen (pieces[0]), pieces[n_pieces - 1]))
    return NULL;

  end = title + strlen (title) - strlen (pieces[n_pieces - 1]);
  title += strlen (pieces[0]);
  for (guint i = 1; i < n_pieces; i++)
    {
      const char *piece = i + 1 < n_pieces ? g_strstr_len (title, end - title, pieces[i]) : end;

      if (piece == NULL)
        return NULL;
      g_string_append_c (g_string_append_len (fillings, title, piece - title), ' ');
      title = piece + strlen (pieces[i]);
    }

  return g_strdup (fillings->str);
}

/* Returns the text that the placeholders must stand for, with a space after each, or NULL. */
static char *
match_route (const FlRoute *self, const FlScript *script, const char *title)
{
  static const char *const separators[] = { " › ", " > ", " " };

  for (Variant variant = 0; variant < N_VARIANTS; variant++)
    for (gsize i = 0; i < G_N_ELEMENTS (separators); i++)
      {
        g_autofree char *pattern = join (self, script, separators[i], variant);
        char *fillings = match (pattern, title);

        /* Another file can call for the test outside any suite. */
        if (fillings == NULL && self->is_open
            && g_str_has_prefix (pattern, FL_TITLE_PLACEHOLDER " "))
          fillings = match (pattern + strlen (FL_TITLE_PLACEHOLDER " "), title);
        if (fillings != NULL)
          return fillings;
      }

  return NULL;
}

/* How many bytes of @title the strings on the route account for, other than titles. */
static gsize
measure_quoted_text (const FlRoute *self, const FlScript *script, const char *title)
{
  gsize length = 0;

  for (guint i = 0; i < self->nodes->len; i++)
    {
      const FlScriptNode *node = fl_script_get_node (script, g_array_index (self->nodes, guint, i));

      if (node->title != NULL && node->name_end > node->name_first)
        continue;

      for (guint j = node->first; (j = fl_script_find_own (script, node, j)) < node->end; j++)
        if (fl_script_get_kind (script, j) == FL_TOKEN_STRING)
          {
            g_autoptr (GString) value = g_string_new (NULL);
            g_autofree char *text = NULL;

            fl_script_append_string (script, j, value);
            text = fl_title_normalize (value->str);
            length += strstr (title, text) != NULL ? strlen (text) : 0;
          }
    }

  return MIN (length, strlen (title));
}

/* The number of words of @words that @text lacks. */
static guint
count_missing (const char *words, const char *text)
{
  g_auto (GStrv) list = g_strsplit (words, " ", -1);
  guint count = 0;

  for (GStrv word = list; *word != NULL; word++)
    count += strstr (text, *word) == NULL;

  return count;
}

static gboolean
is_all_computed (const char *title)
{
  g_auto (GStrv) pieces = g_strsplit (title != NULL ? title : "", FL_TITLE_PLACEHOLDER, -1);

  for (GStrv piece = pieces; *piece != NULL; piece++)
    if ((*piece)[strspn (*piece, " ")] != '\0')
      return FALSE;

  return TRUE;
}

FlTitleFit
fl_route_fit (const FlRoute *self, const FlScript *script, const char *title)
{
  const FlScriptNode *test = fl_script_get_node (script, g_array_index (self->nodes, guint, 0));
  g_autofree char *fillings = match_route (self, script, title);
  g_autofree char *own = NULL;
  gint64 rating;

  if (fillings != NULL && *fillings == '\0')
    return (FlTitleFit){ FL_TITLE_EXACT, G_MAXINT64 };

  rating = (gint64) MIN (measure_quoted_text (self, script, title), RATING_STEP - 1);
  if (fillings == NULL)
    {
      own = fl_route_dup_title (self, script);
      return (FlTitleFit){
        FL_TITLE_UNFIT,
        rating
            + RATING_STEP
                  * (RATING_STEP
                     - MIN (count_missing (own, title) + count_missing (title, own), RATING_STEP))
      };
    }

  rating += RATING_STEP * (3 * RATING_STEP - (gint64) MIN (strlen (fillings), RATING_STEP));
  if (!is_all_computed (test->title) || count_missing (fillings, script->text) == 0)
    return (FlTitleFit){ FL_TITLE_LIKELY, rating };

  return (FlTitleFit){ strlen (fillings) > strlen (title) ? FL_TITLE_VACUOUS : FL_TITLE_POSSIBLE,
                       rating };
}

gsize
fl_script_measure_suite (const FlScript *script, const char *title)
{
  gsize longest = 0;

  for (guint i = 0; i < script->nodes->len; i++)
    if (fl_script_get_node (script, i)->kind == FL_SCRIPT_SUITE)
      {
        g_autofree char *outer = fl_script_dup_suites (script, i, " ");
        g_autofree char *joined = g_strjoin (" ", outer, fl_script_get_node (script, i)->title,
                                             NULL);
        g_autofree char *whole = fl_title_normalize (joined);

        if (g_str_has_prefix (title, whole))
          longest = MAX (longest, strlen (whole));
      }

  return longest;
}

gboolean
fl_title_can_end (const char *own, const char *title)
{
  const char *hole = g_strrstr (own, FL_TITLE_PLACEHOLDER);
  g_autofree char *tail = fl_title_normalize (hole != NULL ? hole + strlen (FL_TITLE_PLACEHOLDER)
                                                           : own);

  return g_str_has_suffix (title, tail);
}

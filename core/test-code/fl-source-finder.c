/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-code/fl-source-finder.h"

#include "base/fl-containers.h"
#include "base/fl-file.h"
#include "base/fl-text.h"
#include "java/fl-java-member.h"
#include "spectrum/fl-test-name.h"

/* A scanned file takes about five times the room of its text. */
#define MOST_TEXT ((gsize) 6 << 20)

/* For so few tests, searching every file is cheaper than an index of their titles. */
#define SEARCHES_WITHOUT_INDEX 16

struct _FlSourceFinder
{
  FlFileCache *cache;
  FlCommitNode *tip;
  GPtrArray *listed;
  GHashTable *files; /* from a name to the tip's paths */
  GHashTable *sources;
  gsize n_bytes;

  /* The tests of a bug mostly need the same files. A file that has to be scanned a second time
   * raises the limit on memory by its size, until the tip changes. */
  GHashTable *scanned;
  gsize extra_room;

  /* For top-level classes in a file that is named for another class. */
  GHashTable
      *shared_files;    /* from a folder of the tip to a table from their names to their paths */
  GHashTable *unshared; /* the contents of the files that are known to have none */

  guint n_title_searches; /* at this tip */
  GHashTable *titles;     /* from a test's own title to indexes in @listed; NULL until needed */
};

/* One declaration can have several variables, as in "int a = 1, b;". */
static void
index_further_variables (FlSource *self, const FlJavaMember *field)
{
  const FlToken *tokens = fl_java_file_get_token (self->java, 0);

  for (guint i = field->name_token; i + 1 < field->last_token; i = tokens[i].partner + 1)
    if (tokens[i].symbol == ',' && tokens[i + 1].kind == FL_TOKEN_WORD && tokens[i + 2].symbol != 0
        && strchr ("=,;[", tokens[i + 2].symbol) != NULL)
      {
        g_autofree char *name = fl_java_file_dup_token (self->java, i + 1);

        fl_multimap_add (self->members, name, field);
      }
}

GPtrArray *
fl_source_find_members (FlSource *self, const char *name)
{
  if (self->members == NULL)
    {
      self->members = fl_multimap_new ();
      for (guint i = 0; i < self->java->members->len; i++)
        {
          const FlJavaMember *member = fl_java_file_get_member (self->java, i);

          fl_multimap_add (self->members, member->name, member);
          if (member->kind == FL_JAVA_FIELD)
            index_further_variables (self, member);
        }
    }

  return g_hash_table_lookup (self->members, name);
}

static int
compare_indexes (gconstpointer a, gconstpointer b)
{
  return FL_COMPARE (*(const guint *) a, *(const guint *) b);
}

static GHashTable *
new_name_index (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);
}

static void
add_to_name_index (GHashTable *index, const char *name, guint value)
{
  GArray *values = g_hash_table_lookup (index, name);

  if (values == NULL)
    g_hash_table_insert (index, g_strdup (name), values = g_array_new (FALSE, FALSE, sizeof value));
  g_array_append_val (values, value);
}

/* The values of all the names that are an ending of @text, in ascending order. */
static GArray *
look_up_endings (GHashTable *index, const char *text)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (guint));

  for (gsize start = 0, length = strlen (text); start <= length; start++)
    {
      GArray *values = g_hash_table_lookup (index, text + start);

      if (values != NULL)
        g_array_append_vals (found, values->data, values->len);
    }
  g_array_sort (found, compare_indexes);

  return found;
}

GArray *
fl_source_list_types (FlSource *self, const char *name)
{
  if (self->types == NULL)
    {
      self->types = new_name_index ();
      for (guint i = 0; i < self->java->types->len; i++)
        if (!fl_java_file_get_type (self->java, i)->local)
          add_to_name_index (self->types, fl_java_file_get_type (self->java, i)->name, i);
    }

  return look_up_endings (self->types, name);
}

static GPtrArray *
select_members (FlSource *self,
                gboolean (*wanted) (const FlJavaFile *file, const FlJavaMember *member))
{
  GPtrArray *members = g_ptr_array_new ();

  for (guint i = 0; i < self->java->members->len; i++)
    if (wanted (self->java, fl_java_file_get_member (self->java, i)))
      g_ptr_array_add (members, (gpointer) fl_java_file_get_member (self->java, i));

  return members;
}

GPtrArray *
fl_source_get_fixtures (FlSource *self)
{
  if (self->fixtures == NULL)
    self->fixtures = select_members (self, fl_java_member_is_fixture);

  return self->fixtures;
}

static gboolean
is_no_method (const FlJavaFile *file, const FlJavaMember *member)
{
  return member->kind != FL_JAVA_METHOD;
}

GPtrArray *
fl_source_get_non_methods (FlSource *self)
{
  if (self->non_methods == NULL)
    self->non_methods = select_members (self, is_no_method);

  return self->non_methods;
}

GPtrArray *
fl_source_find_nodes (FlSource *self, const char *name)
{
  if (self->members == NULL)
    {
      self->members = fl_multimap_new ();
      for (guint i = 0; i < self->script->nodes->len; i++)
        {
          const FlScriptNode *node = fl_script_get_node (self->script, i);

          if (node->name != NULL)
            fl_multimap_add (self->members, node->name, node);
        }
    }

  return g_hash_table_lookup (self->members, name);
}

GArray *
fl_source_get_non_tests (FlSource *self)
{
  if (self->non_tests == NULL)
    {
      self->non_tests = g_array_new (FALSE, FALSE, sizeof (guint));
      for (guint i = 0; i < self->script->nodes->len; i++)
        if (fl_script_get_node (self->script, i)->kind != FL_SCRIPT_TEST
            && fl_script_get_node (self->script, i)->kind != FL_SCRIPT_DOCTEST)
          g_array_append_val (self->non_tests, i);
    }

  return self->non_tests;
}

GPtrArray *
fl_source_find_statements (FlSource *self, const char *name)
{
  if (self->statements == NULL)
    {
      self->statements = fl_multimap_new ();
      for (guint i = 0; i < self->script->nodes->len; i++)
        {
          const FlScriptNode *node = fl_script_get_node (self->script, i);
          g_autofree char *word = node->kind == FL_SCRIPT_STATEMENT
                                      ? fl_script_dup_token (self->script, node->first)
                                      : NULL;

          if (word != NULL)
            fl_multimap_add (self->statements, word, node);
        }
    }

  return g_hash_table_lookup (self->statements, name);
}

static char *
qualify (const char *package, const char *name)
{
  return g_strconcat (package, *package != '\0' ? "." : "", name, NULL);
}

void
fl_source_match_classes (FlSource *self, const char *name, gboolean exact, GArray *classes)
{
  g_autoptr (GArray) types = fl_source_list_types (self, name);

  for (guint i = 0; i < types->len; i++)
    {
      FlClass class = { self, g_array_index (types, guint, i) };
      g_autofree char *own = qualify (self->java->package, fl_class_get_type (&class)->full_name);

      if (fl_class_names_match (own, name)
          && (exact ? strlen (own) == strlen (name) : strlen (own) >= strlen (name)))
        g_array_append_val (classes, class);
    }
}

static void
free_source (gpointer data)
{
  FlSource *source = data;

  g_clear_pointer (&source->members, g_hash_table_unref);
  g_clear_pointer (&source->types, g_hash_table_unref);
  g_clear_pointer (&source->statements, g_hash_table_unref);
  g_clear_pointer (&source->fixtures, g_ptr_array_unref);
  g_clear_pointer (&source->non_methods, g_ptr_array_unref);
  g_clear_pointer (&source->non_tests, g_array_unref);
  g_clear_pointer (&source->java, fl_java_file_free);
  g_clear_pointer (&source->script, fl_script_free);
  g_free (source->text);
  g_free (source);
}

static guint
hash_source (gconstpointer key)
{
  return g_direct_hash (((const FlSource *) key)->contents);
}

static gboolean
sources_equal (gconstpointer a, gconstpointer b)
{
  const FlSource *one = a;
  const FlSource *other = b;

  return one->contents == other->contents && one->path == other->path;
}

FlSourceFinder *
fl_source_finder_new (FlRepository *repository, FlSyntax syntax)
{
  FlSourceFinder *self = g_new0 (FlSourceFinder, 1);

  self->cache = fl_file_cache_new (repository, syntax);
  self->files = fl_multimap_new ();
  self->sources = g_hash_table_new_full (hash_source, sources_equal, free_source, NULL);
  self->scanned = g_hash_table_new (NULL, NULL);
  self->shared_files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                              (GDestroyNotify) g_hash_table_unref);
  self->unshared = g_hash_table_new (NULL, NULL);

  return self;
}

void
fl_source_finder_free (FlSourceFinder *self)
{
  g_hash_table_unref (self->files);
  g_hash_table_unref (self->sources);
  g_hash_table_unref (self->scanned);
  g_hash_table_unref (self->shared_files);
  g_hash_table_unref (self->unshared);
  g_clear_pointer (&self->titles, g_hash_table_unref);
  fl_file_cache_free (self->cache);
  g_free (self);
}

FlFileCache *
fl_source_finder_get_cache (FlSourceFinder *self)
{
  return self->cache;
}

static void
index_files (FlSourceFinder *self, GPtrArray *paths)
{
  for (guint i = 0; i < paths->len; i++)
    fl_multimap_add (self->files, fl_repo_paths_get (paths, i)->name, paths->pdata[i]);
}

void
fl_source_finder_set_tip (FlSourceFinder *self, FlCommitNode *tip)
{
  GPtrArray *sources = fl_file_cache_list (self->cache, tip, NULL);
  /* A listing that failed is made again, and then its error is not lost. */
  if (self->tip == tip && self->listed == sources)
    return;

  self->tip = tip;
  self->extra_room = 0;
  self->n_title_searches = 0;
  g_clear_pointer (&self->titles, g_hash_table_unref);
  g_hash_table_remove_all (self->scanned);
  g_hash_table_remove_all (self->shared_files);
  g_hash_table_remove_all (self->files);
  self->listed = sources;
  index_files (self, sources);
  index_files (self, fl_file_cache_list_data (self->cache, tip, NULL));
}

FlCommitNode *
fl_source_finder_get_tip (FlSourceFinder *self)
{
  return self->tip;
}

GPtrArray *
fl_source_finder_find_files (FlSourceFinder *self, const char *name)
{
  return g_hash_table_lookup (self->files, name);
}

FlSource *
fl_source_finder_load (FlSourceFinder *self, FlCommitNode *commit, FlRepoPath *path)
{
  FlSource key = { path, .contents = fl_file_cache_identify (self->cache, commit, path) };
  FlSource *source = g_hash_table_lookup (self->sources, &key);
  FlSyntax syntax = fl_file_cache_get_syntax (self->cache);

  if (source != NULL)
    return source;

  source = g_memdup2 (&key, sizeof key);
  source->text = fl_file_cache_dup_text (self->cache, commit, path);
  if (source->text == NULL)
    {
      /* It must not pass for the file that could not be read, or the error would be lost. */
      source->text = g_strdup ("");
      source->contents = key.contents != NULL ? source : NULL;
    }
  if (fl_syntax_is_script (syntax))
    source->script = fl_script_scan (syntax, source->text);
  else
    source->java = fl_java_file_scan (source->text);
  self->n_bytes += strlen (source->text);
  if (!g_hash_table_add (self->scanned, (gpointer) key.contents))
    self->extra_room += strlen (source->text);
  g_hash_table_add (self->sources, source);

  return source;
}

void
fl_source_finder_trim (FlSourceFinder *self)
{
  if (self->n_bytes > MOST_TEXT + self->extra_room)
    {
      g_hash_table_remove_all (self->sources);
      self->n_bytes = 0;
    }
}

/* The names that @name can stand for in @java, in the order in which Java tries them. */
static GPtrArray *
list_meanings (const FlJavaFile *java, const char *name)
{
  GPtrArray *meanings = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *head = g_strdup_printf (".%.*s", (int) strcspn (name, "."), name);

  for (guint i = 0; i < java->imports->len; i++)
    if (g_str_has_suffix (java->imports->pdata[i], head))
      g_ptr_array_add (meanings,
                       g_strconcat (java->imports->pdata[i], name + strlen (head) - 1, NULL));
  if (meanings->len > 0)
    return meanings;

  g_ptr_array_add (meanings, qualify (java->package, name));
  for (guint i = 0; i < java->imports->len; i++)
    {
      const char *import = java->imports->pdata[i];

      if (g_str_has_suffix (import, "*"))
        g_ptr_array_add (meanings,
                         g_strdup_printf ("%.*s%s", (int) strlen (import) - 1, import, name));
    }
  g_ptr_array_add (meanings, g_strdup (name));

  return meanings;
}

typedef struct
{
  FlSourceFinder *finder;
  FlCommitNode *commit;
  const FlTestTree *tree;
  FlSource *from;
  const char *meaning;
  GArray *found;
} Lookup;

static void
look_in (Lookup *self, FlRepoPath *path, const char *tail)
{
  const char *text = path->text;

  if (fl_file_cache_has (self->finder->cache, self->commit, path)
      && (self->tree == NULL
          || fl_test_tree_has (self->tree, text,
                               fl_path_has_tail (text, tail) ? strlen (tail) : 0)))
    fl_source_match_classes (fl_source_finder_load (self->finder, self->commit, path),
                             self->meaning, TRUE, self->found);
}

/* The first @length bytes of the name are taken for a package and a file. That file is where the
 * tip has it, or else has since been moved or removed, and is sought beside the one that names it.
 */
static void
look_for_file (Lookup *self, gsize length)
{
  g_autofree char *stem = g_strdelimit (g_strndup (self->meaning, length), ".", '/');
  g_autofree char *tail = g_strconcat (stem, ".java", NULL);
  GPtrArray *paths = fl_source_finder_find_files (self->finder, fl_path_get_name (tail));
  g_autofree char *root = NULL;
  g_autofree char *beside = NULL;

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    look_in (self, paths->pdata[i], tail);

  if (self->found->len > 0 || self->commit == self->finder->tip
      || !g_ascii_isupper (*fl_path_get_name (tail)))
    return;

  root = fl_path_dup_root (self->from->path->text, self->from->java->package);
  beside = g_strconcat (root, tail, NULL);
  look_in (self, fl_file_cache_get_path (self->finder->cache, beside), tail);
}

static void
index_shared_file (FlSourceFinder *self, FlRepoPath *path, GHashTable *index)
{
  gconstpointer contents = fl_file_cache_identify (self->cache, self->tip, path);
  g_autoptr (FlJavaFile) java = NULL;
  g_autofree char *text = NULL;
  gboolean is_shared = FALSE;

  if (g_hash_table_contains (self->unshared, contents)
      || (text = fl_file_cache_dup_text (self->cache, self->tip, path)) == NULL)
    return;

  java = fl_java_file_scan (text);
  for (guint i = 0; i < java->types->len; i++)
    {
      const FlJavaType *type = fl_java_file_get_type (java, i);
      g_autofree char *file = g_strconcat (type->name, ".java", NULL);

      if (type->outer == FL_JAVA_NO_TYPE && !fl_path_has_tail (path->text, file))
        {
          fl_multimap_add (index, type->name, path);
          is_shared = TRUE;
        }
    }

  if (!is_shared)
    g_hash_table_add (self->unshared, (gpointer) contents);
}

/* A class that is not public can be declared in any file of its package. */
static void
look_in_shared_files (Lookup *self, const char *name)
{
  FlSourceFinder *finder = self->finder;
  const char *from = self->from->path->text;
  gsize length = fl_path_get_name (from) - from;
  g_autofree char *folder = g_strndup (from, length);
  g_autofree char *outermost = g_strndup (name, strcspn (name, "."));
  GHashTable *index = g_hash_table_lookup (finder->shared_files, folder);
  GPtrArray *paths;

  if (index == NULL)
    {
      g_hash_table_insert (finder->shared_files, g_strdup (folder), index = fl_multimap_new ());
      for (guint i = 0; i < finder->listed->len; i++)
        {
          const char *path = fl_repo_paths_get (finder->listed, i)->text;

          if (g_str_has_prefix (path, folder) && fl_path_get_name (path) == path + length)
            index_shared_file (finder, finder->listed->pdata[i], index);
        }
    }

  paths = g_hash_table_lookup (index, outermost);
  for (guint i = 0; paths != NULL && i < paths->len; i++)
    look_in (self, paths->pdata[i], fl_repo_paths_get (paths, i)->name);
}

gboolean
fl_source_finder_resolve (FlSourceFinder *self,
                          FlCommitNode *commit,
                          const FlTestTree *tree,
                          FlSource *from,
                          const char *name,
                          FlClass *found)
{
  g_autoptr (GPtrArray) meanings = list_meanings (from->java, name);
  g_autoptr (GArray) classes = g_array_new (FALSE, FALSE, sizeof (FlClass));
  g_autofree char *in_package = qualify (from->java->package, name);
  gsize nearest = 0;

  fl_source_match_classes (from, name, FALSE, classes);

  for (guint i = 0; i < meanings->len && classes->len == 0; i++)
    {
      Lookup lookup = { self, commit, tree, from, meanings->pdata[i], classes };

      for (gsize end = strlen (lookup.meaning); end > 0 && classes->len == 0; end--)
        if (lookup.meaning[end] == '.' || lookup.meaning[end] == '\0')
          look_for_file (&lookup, end);
      if (classes->len == 0 && g_str_equal (lookup.meaning, in_package))
        look_in_shared_files (&lookup, name);
    }

  /* Several modules can have a class of one full name. */
  for (guint i = 0; i < classes->len; i++)
    {
      const FlClass *candidate = &g_array_index (classes, FlClass, i);
      gsize closeness =
          1 + fl_text_count_common_prefix (from->path->text, candidate->source->path->text);

      if (closeness > nearest)
        {
          nearest = closeness;
          *found = *candidate;
        }
    }

  return nearest > 0;
}

static void
index_titles (FlSourceFinder *self)
{
  self->titles = new_name_index ();
  for (guint i = 0; i < self->listed->len; i++)
    {
      FlOutline *outline = fl_file_cache_get_outline (self->cache, self->tip,
                                                      self->listed->pdata[i]);

      for (guint j = 0; outline != NULL && j < outline->len; j++)
        {
          g_autofree char *title = fl_unit_dup_fixed_title (fl_outline_get (outline, j));

          add_to_name_index (self->titles, title, i);
        }
    }
}

GPtrArray *
fl_source_finder_list_by_title (FlSourceFinder *self, const char *title)
{
  g_autoptr (GArray) files = NULL;
  GPtrArray *paths;

  if (self->n_title_searches++ < SEARCHES_WITHOUT_INDEX)
    return g_ptr_array_ref (self->listed);
  if (self->titles == NULL)
    index_titles (self);

  files = look_up_endings (self->titles, title);
  paths = g_ptr_array_new ();
  for (guint i = 0; i < files->len; i++)
    if (i == 0 || g_array_index (files, guint, i) != g_array_index (files, guint, i - 1))
      g_ptr_array_add (paths, self->listed->pdata[g_array_index (files, guint, i)]);

  return paths;
}

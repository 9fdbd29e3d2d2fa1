/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-code/fl-file-cache.h"

#include "base/fl-encoding.h"
#include "base/fl-file.h"
#include "git/fl-folder-log.h"

/* A tree or a blob. */
typedef struct
{
  git_oid id;
  gboolean is_tree;
  gboolean is_utf8; /* known once it has an outline */
  FlOutline *outline;
} Object;

/* The answer to one question about a path. */
typedef struct
{
  FlCommitNode *commit;
  Object *object;
} Lookup;

typedef struct _Path Path;

struct _Path
{
  FlRepoPath public;
  Path *folder;      /* NULL for the top itself */
  FlEntryLog *entry; /* in its folder's log */
  Lookup recent[2];  /* a walk asks about a commit and its parent again and again */

  /* If there are paths within it: its log, and its versions there, by tree and by commit. */
  FlFolderLog *log;
  GHashTable *by_tree;
  GHashTable *by_commit;
};

typedef struct
{
  FlCommitNode *commit;
  FlCommitNode *except;
  GPtrArray *sources;
  GPtrArray *data;
} Listing;

struct _FlFileCache
{
  FlRepository *repository;
  FlSyntax syntax;
  FlPool *pool;
  GHashTable *objects;
  Path *top;
  GHashTable *paths;
  GHashTable *listings;
  GError *error;
};

static void
free_object (gpointer data)
{
  g_clear_pointer (&((Object *) data)->outline, fl_outline_free);
  g_free (data);
}

static void
free_path (gpointer data)
{
  Path *path = data;

  g_clear_pointer (&path->log, fl_folder_log_free);
  g_clear_pointer (&path->by_tree, g_hash_table_unref);
  g_clear_pointer (&path->by_commit, g_hash_table_unref);
  g_free (path->public.text);
  g_free (path);
}

static void
free_listing (gpointer data)
{
  g_ptr_array_unref (((Listing *) data)->sources);
  g_ptr_array_unref (((Listing *) data)->data);
  g_free (data);
}

static guint
hash_listing (gconstpointer key)
{
  return g_direct_hash (((const Listing *) key)->commit);
}

static gboolean
listings_equal (gconstpointer a, gconstpointer b)
{
  const Listing *one = a;
  const Listing *other = b;

  return one->commit == other->commit && one->except == other->except;
}

FlFileCache *
fl_file_cache_new (FlRepository *repository, FlSyntax syntax)
{
  FlFileCache *self = g_new0 (FlFileCache, 1);

  self->repository = repository;
  self->syntax = syntax;
  self->pool = fl_pool_new ();
  self->objects = g_hash_table_new_full (fl_git_id_hash, fl_git_id_equal, free_object, NULL);
  self->top = g_new0 (Path, 1);
  self->paths = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_path);
  self->listings = g_hash_table_new_full (hash_listing, listings_equal, free_listing, NULL);

  return self;
}

void
fl_file_cache_free (FlFileCache *self)
{
  g_hash_table_unref (self->listings);
  g_hash_table_unref (self->paths);
  free_path (self->top);
  g_hash_table_unref (self->objects);
  fl_pool_free (self->pool);
  g_clear_error (&self->error);
  g_free (self);
}

gboolean
fl_file_cache_check (FlFileCache *self, GError **error)
{
  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

static GError **
first_error (FlFileCache *self)
{
  return self->error == NULL ? &self->error : NULL;
}

FlSyntax
fl_file_cache_get_syntax (FlFileCache *self)
{
  return self->syntax;
}

FlPool *
fl_file_cache_get_pool (FlFileCache *self)
{
  return self->pool;
}

static Object *
intern_object (FlFileCache *self, const git_oid *id, gboolean is_tree)
{
  Object *object = g_hash_table_lookup (self->objects, id);

  if (object == NULL)
    {
      object = g_new0 (Object, 1);
      object->id = *id;
      object->is_tree = is_tree;
      g_hash_table_add (self->objects, object);
    }

  return object;
}

/* Links and submodules count as absent. */
static gpointer
intern_entry (const git_tree_entry *entry, gpointer self)
{
  gboolean is_tree = git_tree_entry_type (entry) == GIT_OBJECT_TREE;

  return is_tree || fl_git_mode_is_file (git_tree_entry_filemode (entry))
             ? intern_object (self, git_tree_entry_id (entry), is_tree)
             : NULL;
}

static void
put_into_folder (FlFileCache *self, Path *path, Path *folder)
{
  if (folder->log == NULL)
    {
      folder->log = fl_folder_log_new (intern_entry, self);
      folder->by_tree = g_hash_table_new (NULL, NULL);
      folder->by_commit = g_hash_table_new (NULL, NULL);
    }

  path->folder = folder;
  path->entry = fl_folder_log_get_entry (folder->log, path->public.name);
}

FlRepoPath *
fl_file_cache_get_path (FlFileCache *self, const char *text)
{
  Path *path = g_hash_table_lookup (self->paths, text);

  if (path == NULL)
    {
      const char *slash = strrchr (text, '/');
      g_autofree char *folder = slash != NULL ? g_strndup (text, slash - text) : NULL;

      path = g_new0 (Path, 1);
      path->public.text = g_strdup (text);
      path->public.name = fl_path_get_name (path->public.text);
      g_hash_table_insert (self->paths, path->public.text, path);
      put_into_folder (self, path,
                       folder != NULL ? (Path *) fl_file_cache_get_path (self, folder) : self->top);
    }

  return &path->public;
}

/* Returns 0 if @object is no tree, or cannot be read. */
static guint
number_version (FlFileCache *self, Path *folder, Object *object)
{
  guint version = GPOINTER_TO_UINT (g_hash_table_lookup (folder->by_tree, object));
  git_tree *tree = NULL;

  if (version == 0 && object != NULL && object->is_tree
      && (tree = fl_repository_read_tree (self->repository, &object->id, first_error (self)))
             != NULL)
    {
      version = fl_folder_log_add (folder->log, tree);
      g_hash_table_insert (folder->by_tree, object, GUINT_TO_POINTER (version));
    }

  return version;
}

static Object *
find_object (FlFileCache *self, FlCommitNode *commit, Path *path)
{
  Path *folder = path->folder;
  gpointer version;

  if (folder == NULL)
    return intern_object (self, &commit->tree, TRUE);

  if (!g_hash_table_lookup_extended (folder->by_commit, commit, NULL, &version))
    {
      version = GUINT_TO_POINTER (
          number_version (self, folder, find_object (self, commit, folder)));
      if (self->error == NULL)
        g_hash_table_insert (folder->by_commit, commit, version);
    }

  return fl_entry_log_recall (path->entry, GPOINTER_TO_UINT (version));
}

static Object *
find_blob (FlFileCache *self, FlCommitNode *commit, FlRepoPath *file)
{
  Path *path = (Path *) file;
  Object *object;

  for (gsize i = 0; i < G_N_ELEMENTS (path->recent); i++)
    if (path->recent[i].commit == commit)
      return path->recent[i].object;

  object = find_object (self, commit, path);
  if (object != NULL && object->is_tree)
    object = NULL;
  if (self->error == NULL)
    {
      path->recent[1] = path->recent[0];
      path->recent[0] = (Lookup){ commit, object };
    }

  return object;
}

static char *
read_text (FlFileCache *self, Object *blob)
{
  g_autoptr (GBytes) bytes = fl_repository_read_blob (self->repository, &blob->id,
                                                      first_error (self));
  char *text = bytes != NULL ? fl_text_decode_bytes (bytes) : NULL;
  gsize size = 0;
  const char *data = text != NULL ? g_bytes_get_data (bytes, &size) : NULL;

  /* Nearly every file decodes to itself, and need not be validated a second time. */
  if (text != NULL)
    blob->is_utf8 = size == 0 || (strlen (text) == size && memcmp (text, data, size) == 0)
                    || g_utf8_validate_len (data, size, NULL);

  return text;
}

gboolean
fl_file_cache_has (FlFileCache *self, FlCommitNode *commit, FlRepoPath *path)
{
  return find_blob (self, commit, path) != NULL;
}

gconstpointer
fl_file_cache_identify (FlFileCache *self, FlCommitNode *commit, FlRepoPath *path)
{
  return find_blob (self, commit, path);
}

GBytes *
fl_file_cache_try_read (FlFileCache *self, FlCommitNode *commit, FlRepoPath *path)
{
  Object *blob = find_blob (self, commit, path);

  return blob != NULL ? fl_repository_read_blob (self->repository, &blob->id, NULL) : NULL;
}

char *
fl_file_cache_dup_text (FlFileCache *self, FlCommitNode *commit, FlRepoPath *path)
{
  Object *blob = find_blob (self, commit, path);

  return blob != NULL ? read_text (self, blob) : NULL;
}

FlOutline *
fl_file_cache_get_outline (FlFileCache *self, FlCommitNode *commit, FlRepoPath *path)
{
  Object *blob = find_blob (self, commit, path);

  if (blob != NULL && blob->outline == NULL)
    {
      g_autofree char *text = read_text (self, blob);

      if (text != NULL)
        blob->outline = fl_outline_new (self->syntax, text, self->pool);
    }

  return blob != NULL ? blob->outline : NULL;
}

static const char *
skip_non_ascii (const char *text)
{
  while ((guchar) *text >= 0x80)
    text++;

  return text;
}

/* Whether both have the same ASCII characters, and other characters in the same places. */
static gboolean
have_same_ascii (const char *one, const char *other)
{
  while (*one != '\0')
    {
      if ((guchar) *one >= 0x80 && (guchar) *other >= 0x80)
        {
          one = skip_non_ascii (one);
          other = skip_non_ascii (other);
        }
      else if (*one++ != *other++)
        return FALSE;
    }

  return *other == '\0';
}

gboolean
fl_file_cache_is_recoded (FlFileCache *self,
                          FlCommitNode *one,
                          FlCommitNode *other,
                          FlRepoPath *path)
{
  g_autofree char *text = NULL;
  g_autofree char *other_text = NULL;

  if (fl_file_cache_get_outline (self, one, path) == NULL
      || fl_file_cache_get_outline (self, other, path) == NULL
      || find_blob (self, one, path)->is_utf8 == find_blob (self, other, path)->is_utf8)
    return FALSE;

  text = fl_file_cache_dup_text (self, one, path);
  other_text = fl_file_cache_dup_text (self, other, path);

  return text != NULL && other_text != NULL && have_same_ascii (text, other_text);
}

gboolean
fl_file_cache_is_edited (FlFileCache *self,
                         FlCommitNode *one,
                         FlCommitNode *other,
                         FlRepoPath *path)
{
  return find_blob (self, one, path) != find_blob (self, other, path)
         && !fl_file_cache_is_recoded (self, one, other, path);
}

typedef struct
{
  FlFileCache *cache;
  Listing *listing;
} Collector;

static void
collect_path (const char *path, const git_oid *blob, git_filemode_t mode, gpointer data)
{
  Collector *collector = data;

  if (fl_git_mode_is_file (mode))
    g_ptr_array_add (fl_traced_syntax_for_path (path) == collector->cache->syntax
                         ? collector->listing->sources
                         : collector->listing->data,
                     fl_file_cache_get_path (collector->cache, path));
}

static Listing *
get_listing (FlFileCache *self, FlCommitNode *commit, FlCommitNode *except)
{
  Listing key = { commit, except };
  Listing *listing = g_hash_table_lookup (self->listings, &key);

  if (listing != NULL)
    return listing;

  listing = g_new (Listing, 1);
  *listing = (Listing){ commit, except, g_ptr_array_new (), g_ptr_array_new () };

  /* A listing that failed is kept only to be freed, so that the next caller fails too. */
  if (!fl_repository_list_files (self->repository, &commit->tree,
                                 except != NULL ? &except->tree : NULL, collect_path,
                                 &(Collector){ self, listing }, first_error (self)))
    listing->commit = NULL;
  g_hash_table_add (self->listings, listing);

  return listing;
}

GPtrArray *
fl_file_cache_list (FlFileCache *self, FlCommitNode *commit, FlCommitNode *except)
{
  return get_listing (self, commit, except)->sources;
}

GPtrArray *
fl_file_cache_list_data (FlFileCache *self, FlCommitNode *commit, FlCommitNode *except)
{
  return get_listing (self, commit, except)->data;
}

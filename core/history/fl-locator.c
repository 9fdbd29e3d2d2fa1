#include "history/fl-locator.h"

#include <glib/gi18n.h>

#include "base/fl-error.h"
#include "base/fl-file.h"
#include "base/fl-names.h"
#include "java/fl-java-file.h"
#include "spectrum/fl-test-name.h"

typedef struct
{
  FlArchive *archive;
  FlNode *commit;
  GHashTable *files;   /* from FlPath to Source */
  GHashTable *visited; /* FlJavaType, so that a circle of superclasses ends */
  GPtrArray *methods;  /* the names of those that were passed over */
} Search;

typedef struct
{
  FlPath *path;
  char *text;
  FlJavaFile *java;
} Source;

typedef struct
{
  Source *source;
  guint type;
} Class;

static void
free_source (gpointer data)
{
  Source *source = data;

  fl_java_file_free (source->java);
  g_free (source->text);
  g_free (source);
}

static Source *
load_source (Search *self, FlPath *path)
{
  Source *source = g_hash_table_lookup (self->files, path);

  if (source == NULL)
    {
      source = g_new0 (Source, 1);
      source->path = path;
      source->text = fl_archive_dup_text (self->archive, self->commit, path);
      source->java = fl_java_file_scan (source->text != NULL ? source->text : "");
      g_hash_table_insert (self->files, path, source);
    }

  return source;
}

static char *
qualify (const char *package, const char *name)
{
  return g_strconcat (package, *package != '\0' ? "." : "", name, NULL);
}

static char *
dup_class_name (const Class *class)
{
  return qualify (class->source->java->package,
                  fl_java_file_get_type (class->source->java, class->type)->full_name);
}

static void
match_classes (Source *source, const char *name, gboolean exact, GArray *classes)
{
  for (guint i = 0; i < source->java->types->len; i++)
    {
      Class class = { source, i };
      g_autofree char *own = dup_class_name (&class);

      if (!fl_java_file_get_type (source->java, i)->local && fl_class_names_match (own, name)
          && (exact ? strlen (own) == strlen (name) : strlen (own) >= strlen (name)))
        g_array_append_val (classes, class);
    }
}

/* Whether a part of @name is what the file at @path is called. */
static gboolean
names_file (const char *name, const char *path)
{
  const char *file = fl_path_get_name (path);
  gsize length = strlen (file) - strlen (".java");

  for (; *name != '\0'; name += strcspn (name, ".$"), name += *name != '\0')
    if (strncmp (name, file, length) == 0 && strchr (".$", name[length]) != NULL)
      return TRUE;

  return FALSE;
}

static GArray *
find_classes (Search *self, const char *name, gboolean exact)
{
  GPtrArray *paths = fl_archive_list (self->archive, self->commit, NULL);
  GArray *classes = g_array_new (FALSE, FALSE, sizeof (Class));

  for (guint i = 0; i < paths->len; i++)
    if (names_file (name, fl_path_get_text (paths->pdata[i])))
      match_classes (load_source (self, paths->pdata[i]), name, exact, classes);

  return classes;
}

/* A class need not have a file of its own name: it can be nested, or share a file. */
static void
find_lodgers (Search *self, const char *name, GArray *classes)
{
  GPtrArray *paths = fl_archive_list (self->archive, self->commit, NULL);
  g_autofree char *folder = g_strdelimit (g_strdup (name), ".", '/');
  g_autofree char *simple = g_strdup (fl_path_get_name (folder));

  folder[strlen (folder) - strlen (simple)] = '\0';
  simple[strcspn (simple, "$")] = '\0';

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *text = NULL;

      if (strstr (fl_path_get_text (paths->pdata[i]), folder) == NULL)
        continue;
      text = fl_archive_dup_text (self->archive, self->commit, paths->pdata[i]);
      if (text != NULL && strstr (text, simple) != NULL)
        match_classes (load_source (self, paths->pdata[i]), name, FALSE, classes);
    }
}

static gsize
count_common_start (const char *a, const char *b)
{
  gsize length = 0;

  while (a[length] != '\0' && a[length] == b[length])
    length++;

  return length;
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

static gboolean
resolve_supertype (Search *self, const Class *class, const char *name, Class *supertype)
{
  const char *here = fl_path_get_text (class->source->path);
  g_autoptr (GPtrArray) meanings = list_meanings (class->source->java, name);
  g_autoptr (GArray) classes = g_array_new (FALSE, FALSE, sizeof (Class));
  gsize nearest = 0;

  match_classes (class->source, name, FALSE, classes);
  for (guint i = 0; i < meanings->len && classes->len == 0; i++)
    {
      g_array_unref (classes);
      classes = find_classes (self, meanings->pdata[i], TRUE);
    }

  /* Several modules can have a class of one full name. */
  for (guint i = 0; i < classes->len; i++)
    {
      const Class *candidate = &g_array_index (classes, Class, i);
      gsize closeness = 1 + count_common_start (here, fl_path_get_text (candidate->source->path));

      if (closeness > nearest)
        {
          nearest = closeness;
          *supertype = *candidate;
        }
    }

  return nearest > 0;
}

/* Among overloads, the test is the one that is annotated, or else the one without parameters. */
static guint
rate_as_test (const FlJavaFile *java, const FlJavaMember *member)
{
  gboolean annotated = FALSE;

  for (guint i = member->first_token; i < member->name_token; i++)
    {
      const FlJavaToken *token = fl_java_file_get_token (java, i);

      annotated |= token->kind == FL_JAVA_WORD && i > member->first_token && token[-1].symbol != 0
                   && g_strstr_len (java->text + token->offset, token->length, "Test") != NULL;
    }

  return 1 + 2 * annotated + (*member->parameters == '\0');
}

static gboolean
find_method (Search *self, const Class *class, const char *name, FlPlace *place)
{
  const FlJavaFile *java = class->source->java;
  const FlJavaType *type = fl_java_file_get_type (java, class->type);
  const FlJavaMember *best = NULL;
  FlPool *pool = fl_archive_get_pool (self->archive);

  if (!g_hash_table_add (self->visited, (gpointer) type))
    return FALSE;

  for (guint i = 0; i < java->members->len; i++)
    {
      const FlJavaMember *member = fl_java_file_get_member (java, i);

      if (member->kind != FL_JAVA_METHOD || member->type != class->type)
        continue;
      if (!g_str_equal (member->name, name))
        g_ptr_array_add (self->methods, (gpointer) member->name);
      else if (best == NULL || rate_as_test (java, member) > rate_as_test (java, best))
        best = member;
    }

  /* An overload that is no test does not hide the test in a superclass. */
  for (GStrv super = type->supertypes;
       (best == NULL || rate_as_test (java, best) == 1) && *super != NULL; super++)
    {
      Class supertype;

      if (resolve_supertype (self, class, *super, &supertype)
          && find_method (self, &supertype, name, place))
        return TRUE;
    }
  if (best == NULL)
    return FALSE;

  place->path = class->source->path;
  place->unit = fl_outline_find (fl_archive_get_outline (self->archive, self->commit, place->path),
                                 &(FlUnit){ fl_pool_add (pool, type->full_name),
                                            fl_pool_add (pool, name),
                                            fl_pool_add (pool, best->parameters) });

  return place->unit != NULL;
}

static char *
suggest_class (Search *self, const char *name)
{
  GPtrArray *paths = fl_archive_list (self->archive, self->commit, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  const char *dot = strrchr (name, '.');

  for (guint i = 0; i < paths->len; i++)
    {
      const char *file = fl_path_get_name (fl_path_get_text (paths->pdata[i]));

      g_ptr_array_add (names, g_strndup (file, strlen (file) - strlen (".java")));
    }

  return g_strdup (fl_names_suggest (names, dot != NULL ? dot + 1 : name));
}

static void
explain_absence (Search *self,
                 GArray *classes,
                 const char *class_name,
                 const char *method,
                 GError **error)
{
  const char *id = git_oid_tostr_s (&self->commit->id);
  g_autofree char *suggestion = NULL;
  g_autoptr (GString) message = g_string_new (NULL);

  if (classes->len == 0)
    {
      g_string_printf (message, _ ("commit %.8s has no class %s."), id, class_name);
      suggestion = suggest_class (self, class_name);
    }
  else
    {
      const Class *class = &g_array_index (classes, Class, 0);
      const FlJavaType *type = fl_java_file_get_type (class->source->java, class->type);

      g_string_printf (message, "%s:%u: ", fl_path_get_text (class->source->path),
                       type->first_line);
      g_string_append_printf (message,
                              _ ("in commit %.8s, %s neither declares nor inherits a method %s."),
                              id, type->full_name, method);
      suggestion = g_strdup (fl_names_suggest (self->methods, method));
    }

  if (suggestion != NULL)
    g_string_append_printf (g_string_append_c (message, ' '), _ ("Did you mean %s?"), suggestion);
  g_set_error_literal (error, FL_ERROR, FL_ERROR_NOT_FOUND, message->str);
}

gboolean
fl_locate_test (FlArchive *archive,
                FlNode *commit,
                const char *name,
                FlPlace *place,
                char **doubt,
                GError **error)
{
  g_autoptr (GHashTable) files = g_hash_table_new_full (NULL, NULL, NULL, free_source);
  g_autoptr (GHashTable) visited = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) methods = g_ptr_array_new ();
  g_autoptr (GPtrArray) holders = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GArray) classes = NULL;
  g_autofree char *class_name = NULL;
  g_autofree char *method = NULL;
  Search self = { archive, commit, files, visited, methods };

  if (!fl_test_name_split (name, &class_name, &method))
    return fl_fail (error, FL_ERROR_NOT_FOUND,
                    _ ("“%s” is not a test’s name. Write Class::method."), name);

  classes = find_classes (&self, class_name, FALSE);
  if (classes->len == 0)
    find_lodgers (&self, class_name, classes);

  for (guint i = 0; i < classes->len; i++)
    {
      FlPlace found;

      if (find_method (&self, &g_array_index (classes, Class, i), method, &found))
        {
          if (holders->len == 0)
            *place = found;
          g_ptr_array_add (holders, (gpointer) fl_path_get_text (found.path));
        }
    }

  if (!fl_archive_check (archive, error))
    return FALSE;
  if (holders->len == 0)
    {
      explain_absence (&self, classes, class_name, method, error);
      return FALSE;
    }

  if (holders->len > 1)
    {
      g_autofree char *list = g_strjoinv (", ", (char **) holders->pdata);

      *doubt = g_strdup_printf (
          _ ("%s is in several files, and the first is followed: %s. Give its package to choose."),
          name, list);
    }

  return TRUE;
}

/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-code/fl-java-scope.h"

struct _FlJavaScope
{
  FlSourceFinder *finder;
  FlCommitNode *commit;
  FlTestTree *tree;
  GHashTable *hierarchies; /* by FlJavaType */
  GHashTable *imports;     /* these two by FlSource */
  GHashTable *names;
};

FlJavaScope *
fl_java_scope_new (FlSourceFinder *finder, FlCommitNode *commit, FlSource *source)
{
  FlJavaScope *self = g_new0 (FlJavaScope, 1);

  self->finder = finder;
  self->commit = commit;
  self->tree = fl_test_tree_new (source->path->text, source->java->package);
  self->hierarchies = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  self->imports = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  self->names = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref);

  return self;
}

void
fl_java_scope_free (FlJavaScope *self)
{
  fl_test_tree_free (self->tree);
  g_hash_table_unref (self->hierarchies);
  g_hash_table_unref (self->imports);
  g_hash_table_unref (self->names);
  g_free (self);
}

const FlTestTree *
fl_java_scope_get_tree (FlJavaScope *self)
{
  return self->tree;
}

static gboolean
resolve (FlJavaScope *self, FlSource *from, const char *name, FlClass *found)
{
  GHashTable *names = g_hash_table_lookup (self->names, from);
  FlClass *class;

  if (names == NULL)
    g_hash_table_insert (self->names, from,
                         names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free));

  class = g_hash_table_lookup (names, name);
  if (class == NULL)
    {
      class = g_new0 (FlClass, 1);
      g_hash_table_insert (names, g_strdup (name), class);
      fl_source_finder_resolve (self->finder, self->commit, self->tree, from, name, class);
    }

  *found = *class;

  return class->source != NULL;
}

static gboolean
has_class (GArray *classes, const FlClass *class)
{
  for (guint i = 0; i < classes->len; i++)
    if (fl_class_get_type (&g_array_index (classes, FlClass, i)) == fl_class_get_type (class))
      return TRUE;

  return FALSE;
}

GArray *
fl_java_scope_get_hierarchy (FlJavaScope *self, const FlClass *class)
{
  GArray *hierarchy = g_hash_table_lookup (self->hierarchies, fl_class_get_type (class));

  if (hierarchy != NULL)
    return hierarchy;

  /* It is listed before it is whole, since finding a supertype can ask for it again. */
  hierarchy = g_array_new (FALSE, FALSE, sizeof (FlClass));
  g_hash_table_insert (self->hierarchies, (gpointer) fl_class_get_type (class), hierarchy);
  g_array_append_val (hierarchy, *class);

  for (guint i = 0; i < hierarchy->len; i++)
    {
      FlClass subclass = g_array_index (hierarchy, FlClass, i);
      FlClass supertype;

      for (GStrv name = fl_class_get_type (&subclass)->supertypes; *name != NULL; name++)
        if (fl_java_scope_find_class (self, &subclass, *name, &supertype)
            && !has_class (hierarchy, &supertype))
          g_array_append_val (hierarchy, supertype);
    }

  return hierarchy;
}

gboolean
fl_java_scope_find_nested (FlJavaScope *self,
                           const FlClass *outer,
                           const char *name,
                           FlClass *found)
{
  GArray *hierarchy = fl_java_scope_get_hierarchy (self, outer);

  for (guint i = 0; i < hierarchy->len; i++)
    {
      const FlClass *holder = &g_array_index (hierarchy, FlClass, i);
      g_autoptr (GArray) types = fl_source_list_types (holder->source, name);

      for (guint j = 0; j < types->len; j++)
        {
          guint index = g_array_index (types, guint, j);
          const FlJavaType *type = fl_java_file_get_type (holder->source->java, index);

          if (type->outer == holder->type && g_str_equal (type->name, name))
            {
              *found = (FlClass){ holder->source, index };
              return TRUE;
            }
        }
    }

  return FALSE;
}

gboolean
fl_java_scope_find_class (FlJavaScope *self, const FlClass *from, const char *name, FlClass *found)
{
  for (FlClass around = *from; around.type != FL_JAVA_NO_TYPE;
       around.type = fl_class_get_type (&around)->outer)
    if (fl_java_scope_find_nested (self, &around, name, found))
      return TRUE;

  return resolve (self, from->source, name, found);
}

GArray *
fl_java_scope_get_static_imports (FlJavaScope *self, FlSource *source)
{
  GArray *classes = g_hash_table_lookup (self->imports, source);

  if (classes != NULL)
    return classes;

  classes = g_array_new (FALSE, FALSE, sizeof (FlClass));
  g_hash_table_insert (self->imports, source, classes);

  for (guint i = 0; i < source->java->imports->len; i++)
    {
      g_autofree char *name = g_strdup (source->java->imports->pdata[i]);
      char *dot = strrchr (name, '.');
      FlClass class;

      if (dot == NULL)
        continue;

      *dot = '\0';
      dot = strrchr (name, '.');
      if (g_ascii_isupper (dot != NULL ? dot[1] : name[0]) && resolve (self, source, name, &class)
          && !has_class (classes, &class))
        g_array_append_val (classes, class);
    }

  return classes;
}

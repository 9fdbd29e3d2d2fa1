/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-code/fl-java-dependencies.h"

#include "base/fl-containers.h"
#include "java/fl-java-member.h"
#include "java/fl-java-uses.h"

typedef struct
{
  FlJavaDependencies *deps;
  FlJavaScope *scope;
  GArray *hosts;       /* the hierarchy of the test's class */
  GHashTable *seen;    /* FlJavaMember and FlJavaType */
  GHashTable *called;  /* the names of methods that are called on anything */
  GArray *helpers;     /* the other classes that have instances */
  GHashTable *exposed; /* the FlJavaType of those that are handed over by their class literal */
} Search;

static gboolean
add (Search *self, const FlClass *class, const FlJavaMember *member)
{
  FlDeclaration declaration = { *class, member };
  gboolean is_new = g_hash_table_add (
      self->seen, member != NULL ? (gpointer) member : (gpointer) fl_class_get_type (class));

  if (is_new)
    g_array_append_val (self->deps->declarations, declaration);

  return is_new;
}

/* Returns the number of classes before @class in a hierarchy, or all of them if it is not there. */
static guint
count_subclasses (GArray *hierarchy, const FlClass *class)
{
  guint count = 0;

  while (count < hierarchy->len
         && fl_class_get_type (&g_array_index (hierarchy, FlClass, count))
                != fl_class_get_type (class))
    count++;

  return count;
}

static gboolean
is_host (Search *self, const FlClass *class)
{
  return count_subclasses (self->hosts, class) < self->hosts->len;
}

/* Whether a class from the index @first up to @end of a hierarchy overrides @method. */
static gboolean
is_overridden (GArray *hierarchy, guint first, guint end, const FlJavaMember *method)
{
  for (guint i = first; i < end && method->kind == FL_JAVA_METHOD; i++)
    {
      const FlClass *subclass = &g_array_index (hierarchy, FlClass, i);
      GPtrArray *members = fl_source_find_members (subclass->source, method->name);

      for (guint j = 0; members != NULL && j < members->len; j++)
        {
          const FlJavaMember *other = members->pdata[j];

          if (other->type == subclass->type && other->kind == FL_JAVA_METHOD
              && g_str_equal (other->parameters, method->parameters))
            return TRUE;
        }
    }

  return FALSE;
}

static gboolean
fits (const FlJavaMember *member, const FlJavaUse *use, guint n_arguments)
{
  if (!use->is_call)
    return member->kind == FL_JAVA_FIELD;

  return member->kind == FL_JAVA_METHOD
         && (n_arguments == FL_JAVA_ANY_ARGUMENTS || fl_java_member_takes (member, n_arguments));
}

/* Adds the members that @name means in a hierarchy, searching from the index @first on. */
static gboolean
add_named (Search *self, GArray *hierarchy, guint first, const char *name, const FlJavaUse *use)
{
  gboolean found = FALSE;

  for (guint i = first; i < hierarchy->len && (use->is_call || !found); i++)
    {
      const FlClass *class = &g_array_index (hierarchy, FlClass, i);
      GPtrArray *members = fl_source_find_members (class->source, name);

      for (guint j = 0; members != NULL && j < members->len; j++)
        {
          const FlJavaMember *member = members->pdata[j];

          if (member->type == class->type && fits (member, use, use->n_arguments)
              && (fl_java_member_has_modifier (class->source->java, member, "private")
                  || !is_overridden (hierarchy, first, i, member)))
            {
              add (self, class, member);
              found = TRUE;
            }
        }
    }

  return found;
}

/* Adds the members of @class, other than methods, for which @wanted holds. */
static void
add_each (Search *self,
          const FlClass *class,
          gboolean (*wanted) (const FlJavaFile *file, const FlJavaMember *member))
{
  GPtrArray *members = fl_source_get_non_methods (class->source);

  for (guint i = 0; i < members->len; i++)
    {
      const FlJavaMember *member = members->pdata[i];

      if (member->type == class->type && wanted (class->source->java, member))
        add (self, class, member);
    }
}

static gboolean
is_initializer (const FlJavaFile *file, const FlJavaMember *member)
{
  return member->kind == FL_JAVA_INITIALIZER;
}

static gboolean
shapes_instance (const FlJavaFile *file, const FlJavaMember *member)
{
  return member->kind != FL_JAVA_FIELD || !fl_java_member_has_modifier (file, member, "static");
}

static gboolean
add_static (Search *self, const FlClass *class, const char *name, const FlJavaUse *use)
{
  if (!add_named (self, fl_java_scope_get_hierarchy (self->scope, class), 0, name, use))
    return FALSE;

  add_each (self, class, is_initializer);
  return TRUE;
}

static void
add_helper (Search *self, const FlClass *helper, gboolean exposed)
{
  GArray *hierarchy = fl_java_scope_get_hierarchy (self->scope, helper);

  for (guint i = 0; i < hierarchy->len; i++)
    {
      const FlClass *class = &g_array_index (hierarchy, FlClass, i);

      if (is_host (self, class))
        continue;
      if (exposed)
        g_hash_table_add (self->exposed, (gpointer) fl_class_get_type (class));
      if (add (self, class, NULL))
        {
          GArray *declarations = self->deps->declarations;

          g_array_index (declarations, FlDeclaration, declarations->len - 1).is_helper = TRUE;
          g_array_append_val (self->helpers, *class);
          add_each (self, class, shapes_instance);
        }
    }
}

/* The code under test can call a helper's method that no test names: through a supertype, or by
 * reflection. */
static gboolean
may_be_called (Search *self, const FlClass *class, const FlJavaMember *method)
{
  const FlJavaFile *java = class->source->java;
  const FlJavaType *type = fl_class_get_type (class);

  if (g_hash_table_contains (self->called, method->name))
    return TRUE;
  if (fl_java_member_is_test (java, method))
    return FALSE;
  if (fl_java_member_has_annotation (java, method, "*"))
    return TRUE;
  if (fl_java_file_get_token (java, method->last_token)->symbol == ';'
      || fl_java_member_has_modifier (java, method, "private")
      || fl_java_member_has_modifier (java, method, "static"))
    return FALSE;

  return type->supertypes[0] != NULL || g_hash_table_contains (self->exposed, type)
         || g_strv_contains (FL_STRV ("equals", "hashCode", "toString"), method->name)
         || fl_java_member_is_accessor (method);
}

static void
add_helper_methods (Search *self)
{
  for (guint i = 0; i < self->helpers->len; i++)
    {
      const FlClass *class = &g_array_index (self->helpers, FlClass, i);

      for (guint j = 0; j < class->source->java->members->len; j++)
        {
          const FlJavaMember *member = fl_java_file_get_member (class->source->java, j);

          if (member->type == class->type && member->kind == FL_JAVA_METHOD
              && !g_hash_table_contains (self->seen, member) && may_be_called (self, class, member))
            add (self, class, member);
        }
    }
}

static gboolean
add_unqualified (Search *self, const FlClass *from, const char *name, const FlJavaUse *use)
{
  GArray *imported;
  gboolean found = FALSE;

  /* A superclass that calls one of its own methods gets the host's override. */
  for (FlClass around = *from; around.type != FL_JAVA_NO_TYPE;
       around.type = fl_class_get_type (&around)->outer)
    if (add_named (self,
                   use->is_call && is_host (self, &around)
                       ? self->hosts
                       : fl_java_scope_get_hierarchy (self->scope, &around),
                   0, name, use))
      return TRUE;

  imported = fl_java_scope_get_static_imports (self->scope, from->source);
  for (guint i = 0; i < imported->len; i++)
    found |= add_static (self, &g_array_index (imported, FlClass, i), name, use);

  return found;
}

/* Returns the number of words of @use that name a class, with its package or its outer classes. */
static guint
find_class (Search *self, const FlClass *from, const FlJavaUse *use, FlClass *class)
{
  g_autoptr (GString) name = g_string_new (use->words[0]);
  guint count = 1;

  while (!g_ascii_isupper (*use->words[count - 1]) && count < use->n_words)
    g_string_append_printf (name, ".%s", use->words[count++]);

  if (!g_ascii_isupper (*use->words[count - 1])
      || !fl_java_scope_find_class (self->scope, from, name->str, class))
    return 0;

  for (FlClass outer = *class;
       count < use->n_words
       && fl_java_scope_find_nested (self->scope, &outer, use->words[count], class);
       outer = *class)
    count++;

  return count;
}

/* Only the last word of a name is called; those before it are values or classes. */
static FlJavaUse
get_part (const FlJavaUse *use, guint index)
{
  return index + 1 == use->n_words ? *use : (FlJavaUse){ 0 };
}

static void
follow_class (Search *self, const FlClass *class, const FlJavaUse *use, guint next)
{
  FlJavaUse part = get_part (use, next);

  if (next == use->n_words || g_str_equal (use->words[next], "class"))
    add_helper (self, class, next < use->n_words);
  else if (!add_static (self, class, use->words[next], &part)
           || (!part.is_call && fl_class_get_type (class)->is_enum))
    add_helper (self, class, FALSE);
}

static void
follow_use (Search *self, const FlClass *from, const FlJavaUse *use)
{
  gboolean is_this = g_str_equal (use->words[0], "this");
  gboolean is_super = g_str_equal (use->words[0], "super");
  guint first = (is_this || is_super) && use->n_words > 1;
  FlJavaUse part = get_part (use, first);
  FlClass class;
  guint count;

  if (use->is_call)
    g_hash_table_add (self->called, g_strdup (use->words[use->n_words - 1]));

  if (use->on_value)
    return;

  if (g_ascii_isupper (*use->words[0]) || use->n_words == 1)
    g_hash_table_add (self->deps->names, g_strdup (use->words[0]));

  if (is_super)
    add_named (self, fl_java_scope_get_hierarchy (self->scope, from), 1, use->words[first], &part);
  else if ((use->is_creation || !add_unqualified (self, from, use->words[first], &part))
           && !part.is_call && (count = find_class (self, from, use, &class)) > 0)
    follow_class (self, &class, use, count);
}

static void
follow (Search *self, FlDeclaration declaration)
{
  const FlJavaFile *java = declaration.class.source->java;
  const FlJavaMember *member = declaration.member;
  g_autoptr (FlJavaUses) uses = member != NULL ? fl_java_uses_new (java, member)
                                               : fl_java_uses_new_for_type (
                                                   java, fl_class_get_type (&declaration.class));

  for (guint i = 0; i < uses->names->len; i++)
    follow_use (self, &declaration.class, &g_array_index (uses->names, FlJavaUse, i));
  for (guint i = 0; i < uses->strings->len; i++)
    g_ptr_array_add (self->deps->clues.strings, g_strdup (uses->strings->pdata[i]));
}

static void
add_fixtures (Search *self, GArray *hierarchy)
{
  for (guint i = 0; i < hierarchy->len; i++)
    {
      const FlClass *class = &g_array_index (hierarchy, FlClass, i);
      GPtrArray *fixtures = fl_source_get_fixtures (class->source);

      add (self, class, NULL);
      for (guint j = 0; j < fixtures->len; j++)
        {
          const FlJavaMember *member = fixtures->pdata[j];

          if (member->type == class->type && !is_overridden (hierarchy, 0, i, member))
            add (self, class, member);
        }
    }
}

static gboolean
is_nested_test (const FlClass *class)
{
  const FlJavaType *type = fl_class_get_type (class);

  return type->outer != FL_JAVA_NO_TYPE
         && fl_java_has_annotation (class->source->java, type->first_token, type->open_token,
                                    FL_STRV ("Nested"));
}

/* A method of the test's name in a class below keeps the test from running, or wraps it. */
static void
add_overrides (Search *self, const FlDeclaration *test)
{
  FlJavaUse call = { .is_call = TRUE, .n_arguments = FL_JAVA_ANY_ARGUMENTS };

  if (is_overridden (self->hosts, 0, count_subclasses (self->hosts, &test->class), test->member))
    add_named (self, self->hosts, 0, test->member->name, &call);
}

FlJavaDependencies *
fl_java_dependencies_new (FlJavaScope *scope, const FlClass *host, const FlDeclaration *test)
{
  static const char *const listers[] = { "listFiles", "newDirectoryStream", "walk",
                                         "walkFileTree" };
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) exposed = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) called = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) helpers = g_array_new (FALSE, FALSE, sizeof (FlClass));
  FlJavaDependencies *deps = g_new0 (FlJavaDependencies, 1);
  Search self = { deps,    scope,  fl_java_scope_get_hierarchy (scope, host), seen, called,
                  helpers, exposed };

  deps->declarations = g_array_new (FALSE, FALSE, sizeof (FlDeclaration));
  deps->clues.strings = g_ptr_array_new_with_free_func (g_free);
  deps->names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  deps->runs_test = is_host (&self, &test->class);

  add (&self, &test->class, test->member);
  add_overrides (&self, test);
  add_fixtures (&self, self.hosts);
  for (FlClass class = *host; is_nested_test (&class);)
    {
      class.type = fl_class_get_type (&class)->outer;
      add_fixtures (&self, fl_java_scope_get_hierarchy (scope, &class));
    }

  for (guint i = 0; i < deps->declarations->len; i++)
    {
      follow (&self, g_array_index (deps->declarations, FlDeclaration, i));
      if (i + 1 == deps->declarations->len)
        add_helper_methods (&self);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (listers); i++)
    deps->clues.lists_files |= g_hash_table_contains (called, listers[i]);
  deps->clues.gets_bundle = g_hash_table_contains (called, "getBundle");
  g_array_remove_index (deps->declarations, 0);

  return deps;
}

void
fl_java_dependencies_free (FlJavaDependencies *self)
{
  g_array_unref (self->declarations);
  g_ptr_array_unref (self->clues.strings);
  g_hash_table_unref (self->names);
  g_free (self);
}

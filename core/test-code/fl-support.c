/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "test-code/fl-support.h"

#include "base/fl-containers.h"
#include "java/fl-java-code.h"
#include "java/fl-java-member.h"
#include "test-code/fl-java-dependencies.h"

static gboolean
find_type (FlSource *source, const char *name, FlClass *class)
{
  g_autoptr (GArray) types = fl_source_list_types (source, name);

  for (guint i = 0; i < types->len; i++)
    {
      *class = (FlClass){ source, g_array_index (types, guint, i) };
      if (g_str_equal (fl_class_get_type (class)->full_name, name))
        return TRUE;
    }

  return FALSE;
}

static gboolean
has_own_name (FlJavaMemberKind kind)
{
  return kind == FL_JAVA_METHOD || kind == FL_JAVA_FIELD;
}

static const FlJavaMember *
find_member (const FlClass *class, const FlSupportItem *item)
{
  GPtrArray *members = fl_source_find_members (class->source, item->kind == FL_JAVA_CONSTRUCTOR
                                                                  ? fl_class_get_type (class)->name
                                                                  : item->name);
  guint ordinal = 0;

  for (guint i = 0; members != NULL && i < members->len; i++)
    {
      const FlJavaMember *member = members->pdata[i];

      if (member->type == class->type && member->kind == item->kind
          && g_str_equal (member->parameters, item->parameters) && ordinal++ == item->ordinal)
        return member;
    }

  return NULL;
}

/* A supertype within the tree is compared by its members, so its name is left out. */
static const char *
normalize_heading (FlJavaScope *scope, const FlClass *class, gboolean runs_test, FlPool *pool)
{
  g_autofree char *annotations = fl_java_normalize_type (class->source->java,
                                                         fl_class_get_type (class));
  g_autoptr (GString) code = g_string_new (annotations);
  FlClass supertype;

  for (GStrv name = fl_class_get_type (class)->supertypes; *name != NULL; name++)
    if (!fl_java_scope_find_class (scope, class, *name, &supertype))
      g_string_append_printf (code, " %s",
                              strrchr (*name, '.') != NULL ? strrchr (*name, '.') + 1 : *name);

  return fl_pool_add (pool, g_string_append (code, runs_test ? "" : " without the test")->str);
}

/* Code under test that reflects on a class sees the names of its fields and accessors, their order
 * and who may use them. */
static const char *
normalize_shape (const FlClass *class, FlPool *pool)
{
  const FlJavaFile *java = class->source->java;
  g_autoptr (GString) shape = g_string_new (NULL);

  for (guint i = 0; i < java->members->len; i++)
    {
      const FlJavaMember *member = fl_java_file_get_member (java, i);

      if (member->type == class->type && !fl_java_member_has_modifier (java, member, "static")
          && (member->kind == FL_JAVA_FIELD || member->kind == FL_JAVA_CONSTRUCTOR
              || fl_java_member_is_accessor (member)))
        g_string_append_printf (shape, "%s %s;", fl_java_member_get_visibility (java, member),
                                has_own_name (member->kind) ? member->name : "");
    }

  return fl_pool_add (pool, shape->str);
}

static FlSupportItem
make_item (FlJavaScope *scope, const FlDeclaration *declaration, gboolean runs_test, FlPool *pool)
{
  const FlJavaMember *member = declaration->member;
  FlSupportItem item = {
    .path = declaration->class.source->path,
    .container = fl_pool_add (pool, fl_class_get_type (&declaration->class)->full_name),
    .name = fl_pool_add (pool, member != NULL && has_own_name (member->kind) ? member->name : ""),
    .parameters = fl_pool_add (pool, member != NULL ? member->parameters : ""),
    .shape = declaration->is_helper ? normalize_shape (&declaration->class, pool) : NULL,
  };

  if (member == NULL)
    item.heading = normalize_heading (scope, &declaration->class, runs_test, pool);
  else
    item.kind = member->kind;

  while (item.kind == FL_JAVA_INITIALIZER && find_member (&declaration->class, &item) != member)
    item.ordinal++;

  return item;
}

static void
add_imports (FlSupport *self, FlSource *source, const FlJavaDependencies *deps, FlPool *pool)
{
  for (guint i = 0; i < source->java->imports->len; i++)
    {
      const char *name = source->java->imports->pdata[i];
      const char *dot = strrchr (name, '.');

      if (dot != NULL && g_hash_table_contains (deps->names, dot + 1))
        g_array_append_vals (self->imports,
                             &(FlSupportImport){ source->path, fl_pool_add (pool, name) }, 1);
    }
}

static void
fill (FlSupport *self,
      FlSourceFinder *finder,
      const FlTestVersion *version,
      const FlDeclaration *test,
      GPtrArray *former)
{
  FlPool *pool = fl_file_cache_get_pool (fl_source_finder_get_cache (finder));
  g_autoptr (FlJavaScope) scope = fl_java_scope_new (finder, version->commit, test->class.source);
  g_autoptr (FlJavaDependencies) deps = NULL;
  FlClass host;

  if (version->location.host_path == NULL
      || !find_type (fl_source_finder_load (finder, version->commit, version->location.host_path),
                     version->location.host, &host))
    host = test->class;

  deps = fl_java_dependencies_new (scope, &host, test);
  for (guint i = 0; i < deps->declarations->len; i++)
    {
      const FlDeclaration *declaration = &g_array_index (deps->declarations, FlDeclaration, i);
      gboolean is_host = fl_class_get_type (&declaration->class) == fl_class_get_type (&host);
      FlSupportItem item = make_item (scope, declaration, deps->runs_test || !is_host, pool);

      g_array_append_val (self->items, item);
      fl_ptr_array_add_once (self->sources, item.path);
    }

  for (guint i = 0; i < self->sources->len; i++)
    add_imports (self, fl_source_finder_load (finder, version->commit, self->sources->pdata[i]),
                 deps, pool);

  g_ptr_array_extend_and_steal (
      self->data, fl_data_files_find (finder, fl_java_scope_get_tree (scope), &deps->clues,
                                      host.source->java->package, former));
}

FlSupport *
fl_support_alloc (const FlTestVersion *test, guint item_size)
{
  FlSupport *self = g_new0 (FlSupport, 1);

  self->test = *test;
  self->items = g_array_new (FALSE, FALSE, item_size);
  self->imports = g_array_new (FALSE, FALSE, sizeof (FlSupportImport));
  self->data = g_ptr_array_new ();
  self->sources = g_ptr_array_new ();

  return self;
}

FlSupport *
fl_java_support_new (FlSourceFinder *finder, const FlTestVersion *version, GPtrArray *former)
{
  const FlUnitRef *place = &version->location.place;
  FlSupport *self = fl_support_alloc (version, sizeof (FlSupportItem));
  FlDeclaration test = { 0 };

  fl_ptr_array_add_once (self->sources, place->path);
  if (version->location.host_path != NULL)
    fl_ptr_array_add_once (self->sources, version->location.host_path);

  if (find_type (fl_source_finder_load (finder, version->commit, place->path),
                 place->unit->container, &test.class))
    test.member = find_member (&test.class,
                               &(FlSupportItem){ .kind = FL_JAVA_METHOD,
                                                 .name = place->unit->name,
                                                 .parameters = place->unit->signature });

  if (test.member != NULL)
    fill (self, finder, version, &test, former);

  return self;
}

FlSupport *
fl_support_copy (const FlSupport *self, const FlTestVersion *test)
{
  FlSupport copy = { *test, g_array_ref (self->items), g_array_ref (self->imports),
                     g_ptr_array_ref (self->sources), g_ptr_array_ref (self->data) };

  return g_memdup2 (&copy, sizeof copy);
}

void
fl_support_free (FlSupport *self)
{

  g_array_unref (self->items);
  g_array_unref (self->imports);
  g_ptr_array_unref (self->sources);
  g_ptr_array_unref (self->data);
  g_free (self);
}

static char *
dup_lines (FlSource *source, guint first, guint last)
{
  gsize length;
  const char *start = fl_java_file_get_lines (source->java, first, last, &length);

  return g_strndup (start, length);
}

FlSupportState
fl_support_item_read (const FlSupportItem *item, FlSourceFinder *finder, FlCommitNode *commit)
{
  FlSource *source = fl_source_finder_load (finder, commit, item->path);
  const FlJavaMember *member;
  const FlJavaType *type;
  FlClass class;

  if (!find_type (source, item->container, &class))
    return (FlSupportState){ 0 };

  type = fl_class_get_type (&class);
  if (item->heading != NULL)
    return (FlSupportState){ dup_lines (source, type->first_token, type->open_token),
                             g_strdup (item->heading), type->first_line };

  member = find_member (&class, item);
  if (member == NULL)
    return (FlSupportState){ 0 };

  return (FlSupportState){ dup_lines (source, member->first_token, member->last_token),
                           fl_java_normalize_member (source->java, member), member->first_line };
}

char *
fl_support_item_read_class (const FlSupportItem *item, FlSourceFinder *finder, FlCommitNode *commit)
{
  FlSource *source = fl_source_finder_load (finder, commit, item->path);
  const FlJavaType *type;
  FlClass class;

  if (!find_type (source, item->container, &class))
    return g_strdup ("");

  type = fl_class_get_type (&class);

  return dup_lines (source, type->first_token,
                    fl_java_file_get_token (source->java, type->open_token)->partner);
}

gboolean
fl_support_items_match (const FlSupportItem *a, const FlSupportItem *b)
{
  return a->path == b->path && a->container == b->container
         && (a->heading == NULL) == (b->heading == NULL) && a->kind == b->kind && a->name == b->name
         && a->parameters == b->parameters && a->ordinal == b->ordinal;
}

void
fl_support_state_clear (FlSupportState *self)
{
  g_free (self->text);
  g_free (self->code);
}

static char *
describe (const FlSupportItem *item)
{
  if (item->heading != NULL)
    return g_strconcat ("class ", item->container, NULL);

  switch (item->kind)
    {
    case FL_JAVA_METHOD:
      return g_strdup_printf ("%s.%s()", item->container, item->name);
    case FL_JAVA_CONSTRUCTOR:
      return g_strdup_printf ("new %s()", item->container);
    case FL_JAVA_FIELD:
      return g_strdup_printf ("%s.%s", item->container, item->name);
    default:
      return g_strdup_printf ("%s.{}", item->container);
    }
}

FlSupportEdit *
fl_support_item_make_edit (const FlSupportItem *item,
                           guint line,
                           const char *before,
                           const char *text)
{
  g_autofree char *name = describe (item);

  return fl_support_edit_new (name, item->path->text, line, before, text);
}

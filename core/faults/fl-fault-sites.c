/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "faults/fl-fault-sites.h"

#include "code/fl-measured-file.h"
#include "java/fl-java-file.h"

struct _FlFaultSites
{
  FlCode *code;
  gboolean has_source;
  FlMeasuredFile *measured; /* NULL if no spectrum has the file */

  /* Only for Java. */
  FlJavaFile *java;
  GPtrArray *class_names;              /* for each of its types */
  guint *type_of_line;                 /* one more than an index, or 0 */
  const FlJavaMember **member_of_line; /* the innermost */
};

static gboolean
is_callable (const FlJavaMember *member)
{
  return member != NULL && (member->kind == FL_JAVA_METHOD || member->kind == FL_JAVA_CONSTRUCTOR);
}

/* javac numbers the anonymous classes of a class from 1, and its local classes of each name too. */
static void
name_classes (FlFaultSites *self)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const char *package = self->java->package;

  self->class_names = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < self->java->types->len; i++)
    {
      const FlJavaType *type = fl_java_file_get_type (self->java, i);
      const char *outer = type->outer != FL_JAVA_NO_TYPE ? self->class_names->pdata[type->outer]
                                                         : NULL;
      char *name = outer != NULL
                       ? g_strconcat (outer, "$", type->name, NULL)
                       : g_strconcat (package, *package != '\0' ? "." : "", type->name, NULL);

      if (type->local && outer != NULL
          && (*type->name == '\0' || is_callable (self->member_of_line[type->first_line])))
        {
          guint number = GPOINTER_TO_UINT (g_hash_table_lookup (counts, name)) + 1;

          g_hash_table_insert (counts, name, GUINT_TO_POINTER (number));
          name = g_strdup_printf ("%s$%u%s", outer, number, type->name);
        }
      g_ptr_array_add (self->class_names, name);
    }
}

/* Types and members come before those within them. A method that is written within one line of
 * another method does not take that line. */
static void
index_java (FlFaultSites *self)
{
  guint size;

  self->java = fl_java_file_scan (self->code->text);
  size = MAX (fl_java_file_get_token (self->java, self->java->tokens->len - 1)->line,
              fl_code_get (self->code, 0)->last_line)
         + 1;
  self->type_of_line = g_new0 (guint, size);
  self->member_of_line = g_new0 (const FlJavaMember *, size);

  for (guint i = 0; i < self->java->types->len; i++)
    for (guint line = fl_java_file_get_type (self->java, i)->first_line;
         line <= fl_java_file_get_type (self->java, i)->last_line; line++)
      self->type_of_line[line] = i + 1;

  for (guint i = 0; i < self->java->members->len; i++)
    {
      const FlJavaMember *member = fl_java_file_get_member (self->java, i);

      for (guint line = member->first_line; line <= member->last_line; line++)
        if (member->first_line < member->last_line || !is_callable (self->member_of_line[line]))
          self->member_of_line[line] = member;
    }

  name_classes (self);
}

FlFaultSites *
fl_fault_sites_new (const char *path, const char *text, FlSpectrum *spectrum)
{
  FlFaultSites *self = g_new0 (FlFaultSites, 1);

  self->code = fl_code_new (path, text != NULL ? text : "");
  self->has_source = text != NULL && self->code->syntax != FL_SYNTAX_PLAIN;
  self->measured = spectrum != NULL ? fl_measured_file_new (self->code, spectrum) : NULL;
  if (self->code->syntax == FL_SYNTAX_JAVA)
    index_java (self);

  return self;
}

void
fl_fault_sites_free (FlFaultSites *self)
{
  g_clear_pointer (&self->measured, fl_measured_file_free);
  g_clear_pointer (&self->java, fl_java_file_free);
  g_clear_pointer (&self->class_names, g_ptr_array_unref);
  g_free (self->type_of_line);
  g_free (self->member_of_line);
  fl_code_free (self->code);
  g_free (self);
}

const FlCode *
fl_fault_sites_get_code (FlFaultSites *self)
{
  return self->code;
}

static FlFaultSite
find_in_java (FlFaultSites *self, guint line)
{
  const FlJavaMember *member = self->member_of_line[line];
  guint type = member != NULL ? member->type + 1 : self->type_of_line[line];
  FlFaultSite site = { .place = "outside" };

  if (type != 0)
    site.class_name = g_strdup (self->class_names->pdata[type - 1]);
  if (is_callable (member))
    {
      site.place = "method";
      site.method = g_strdup_printf ("%s(%s)", member->name, member->parameters);
      site.first_line = member->first_line;
      site.last_line = member->last_line;
    }

  return site;
}

/* A function goes by the name that it is ranked under, if the spectrum has it. */
static FlFaultSite
find_in_code (FlFaultSites *self, guint line)
{
  guint function = fl_code_find_function (self->code, line);
  const FlScope *scope = self->measured != NULL
                             ? fl_measured_file_find_function (self->measured, function)
                             : NULL;

  if (function == 0)
    return (FlFaultSite){ .place = "outside" };

  return (FlFaultSite){
    .place = "method",
    .method = scope != NULL ? g_strdup (scope->method) : fl_code_dup_name (self->code, function),
    .first_line = fl_code_get (self->code, function)->first_line,
    .last_line = fl_code_get (self->code, function)->last_line,
  };
}

static FlFaultSite
find_in_spectrum (const FlScope *scope, guint line)
{
  if (scope == NULL)
    return (FlFaultSite){ .place = line == 0 ? "outside" : NULL };
  if (*scope->method == '\0')
    return (FlFaultSite){ .class_name = g_strdup (scope->class_name) };
  if (g_str_has_prefix (scope->method, "<clinit>"))
    return (FlFaultSite){ .place = "outside", .class_name = g_strdup (scope->class_name) };

  return (FlFaultSite){ .place = "method",
                        .class_name = g_strdup (scope->class_name),
                        .method = g_strdup (scope->method) };
}

FlFaultSite
fl_fault_sites_find (FlFaultSites *self, const FlFaultLine *fault)
{
  const FlScope *scope = NULL;
  FlFaultSite site;

  if (self->measured != NULL && fault->line > 0)
    scope = fault->method != NULL ? fl_measured_file_find_method (self->measured, fault->method)
                                  : fl_measured_file_find_line (self->measured, fault->line);

  if (!self->has_source || fault->line == 0)
    site = find_in_spectrum (scope, fault->line);
  else if (fault->line > fl_code_get (self->code, 0)->last_line)
    site = (FlFaultSite){ .place = "outside" };
  else
    site = self->java != NULL ? find_in_java (self, fault->line) : find_in_code (self, fault->line);
  site.is_measured = scope != NULL;

  return site;
}

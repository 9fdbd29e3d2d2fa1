/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "java/fl-java-member.h"

gboolean
fl_java_read_annotation (const FlJavaFile *file, guint index, FlJavaAnnotation *annotation)
{
  const FlToken *tokens = fl_java_file_get_token (file, 0);
  guint name = index + 1;

  if (tokens[index].symbol != '@' || tokens[name].kind != FL_TOKEN_WORD
      || fl_java_file_has_word (file, name, "interface"))
    return FALSE;

  while (tokens[name + 1].symbol == '.' && tokens[name + 2].kind == FL_TOKEN_WORD)
    name += 2;

  annotation->name_token = name;
  annotation->end = (tokens[name + 1].symbol == '(' ? tokens[name + 1].partner : name) + 1;

  return TRUE;
}

gboolean
fl_java_has_annotation (const FlJavaFile *file, guint first, guint end, const char *const *patterns)
{
  FlJavaAnnotation annotation;

  for (guint i = first; i < end; i++)
    if (fl_java_read_annotation (file, i, &annotation))
      {
        g_autofree char *name = fl_java_file_dup_token (file, annotation.name_token);

        for (const char *const *pattern = patterns; *pattern != NULL; pattern++)
          if (strchr (*pattern, '*') != NULL ? g_pattern_match_simple (*pattern, name)
                                             : g_str_equal (*pattern, name))
            return TRUE;
      }

  return FALSE;
}

gboolean
fl_java_member_has_annotation (const FlJavaFile *file,
                               const FlJavaMember *member,
                               const char *pattern)
{
  return fl_java_has_annotation (file, member->first_token, member->name_token,
                                 (const char *const[]){ pattern, NULL });
}

gboolean
fl_java_member_has_modifier (const FlJavaFile *file,
                             const FlJavaMember *member,
                             const char *modifier)
{
  for (guint i = member->first_token; i < member->name_token; i++)
    if (fl_java_file_has_word (file, i, modifier))
      return TRUE;

  return FALSE;
}

const char *
fl_java_member_get_visibility (const FlJavaFile *file, const FlJavaMember *member)
{
  static const char *const words[] = { "public", "protected", "private" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (fl_java_member_has_modifier (file, member, words[i]))
      return words[i];

  return "";
}

gboolean
fl_java_member_is_accessor (const FlJavaMember *member)
{
  return member->kind == FL_JAVA_METHOD
         && (g_str_has_prefix (member->name, "get") || g_str_has_prefix (member->name, "set")
             || g_str_has_prefix (member->name, "is"));
}

gboolean
fl_java_member_takes (const FlJavaMember *member, guint n_arguments)
{
  guint count = *member->parameters != '\0';
  int depth = 0;

  for (const char *p = member->parameters; *p != '\0'; p++)
    {
      depth += (*p == '<') - (*p == '>');
      count += *p == ',' && depth == 0;
    }

  return g_str_has_suffix (member->parameters, "...") ? n_arguments + 1 >= count
                                                      : n_arguments == count;
}

gboolean
fl_java_member_is_test (const FlJavaFile *file, const FlJavaMember *member)
{
  static const char *const annotations[] = { "Test",        "ParameterizedTest", "RepeatedTest",
                                             "TestFactory", "TestTemplate",      "Theory",
                                             NULL };

  return member->kind == FL_JAVA_METHOD
         && ((g_str_has_prefix (member->name, "test") && *member->parameters == '\0'
              && fl_java_member_has_modifier (file, member, "void")
              && !fl_java_member_has_modifier (file, member, "private")
              && !fl_java_member_has_modifier (file, member, "protected")
              && !fl_java_member_has_modifier (file, member, "static"))
             || fl_java_has_annotation (file, member->first_token, member->name_token,
                                        annotations));
}

static gboolean
mentions (const FlJavaFile *file, const FlJavaMember *member, const char *word)
{
  for (guint i = member->name_token; i < member->last_token; i++)
    if (fl_java_file_has_word (file, i, word))
      return TRUE;

  return FALSE;
}

gboolean
fl_java_member_is_fixture (const FlJavaFile *file, const FlJavaMember *member)
{
  static const char *const names[] = { "setUp", "tearDown", "runTest", "runBare", NULL };
  static const char *const annotations[] = { "Before*",     "After*",     "Rule",
                                             "ClassRule",   "Parameter",  "Parameters",
                                             "DataPoint",   "DataPoints", "RegisterExtension",
                                             "InjectMocks", NULL };

  if (member->kind == FL_JAVA_CONSTRUCTOR || member->kind == FL_JAVA_INITIALIZER)
    return TRUE;

  if (member->kind == FL_JAVA_FIELD
      && (fl_java_member_has_annotation (file, member, "Mock")
          || fl_java_member_has_annotation (file, member, "Spy")))
    return strstr (file->text, "@InjectMocks") != NULL;

  /* A suite that only lists tests does nothing to any of them. */
  if (member->kind == FL_JAVA_METHOD && *member->parameters == '\0'
      && (g_strv_contains (names, member->name)
          || (g_str_equal (member->name, "suite") && mentions (file, member, "setUp"))))
    return TRUE;

  return !fl_java_member_is_test (file, member)
         && fl_java_has_annotation (file, member->first_token, member->name_token, annotations);
}

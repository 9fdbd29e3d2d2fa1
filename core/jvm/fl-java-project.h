/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "harness/fl-build.h"
#include "jvm/fl-driver.h"
#include "jvm/fl-java-module.h"

/* The class path and the compiled classes of a build of Java. The arrays hold absolute paths. */
struct _FlJavaProject
{
  GPtrArray *libraries;     /* NULL until they are known */
  GPtrArray *run_libraries; /* these go before the others when tests run */
  GPtrArray *classes;       /* the folders of the compiled source */
  GPtrArray *resources;     /* the folders of the source's resources, without the tests' */
  GPtrArray *test_classes;
  GPtrArray *tool_libraries; /* those of the libraries that Maven or Gradle has named */
  GPtrArray *modules;        /* (element-type FlJavaModule); empty if the project is in one piece */
  const FlJavaModule *module; /* the one whose tests are being run, or NULL */
  const char
      *missing_tool;   /* "Maven" or "Gradle", if the project is for that and it is not installed */
  GStrv fresh_classes; /* the names of the test classes before which the JVM restarts, or NULL */

  /* The releases that the two were compiled for: "" for the JDK's own, or NULL if a command has
   * compiled them. */
  char *source_release;
  char *test_release;

  /* Each of these is NULL unless it comes from Defects4J. */
  GHashTable *compiled_files; /* the set of the paths in the tree that its build compiles */
  GPtrArray *included_tests;  /* these two hold patterns of classes */
  GPtrArray *excluded_tests;
  char *test_output; /* the folder that the tests are compiled into */
  char *test_level;  /* the version of Java that the tests are written in */
};

/* Gives @build an empty project. */
void fl_java_project_attach (FlBuild *build);

/* These return the paths (element-type utf8) of the Java and Kotlin files to compile, which belong
 * to @build. */
GPtrArray *fl_jvm_list_source_files (const FlBuild *build);
GPtrArray *fl_jvm_list_test_files (const FlBuild *build);

/* Returns the folders (element-type utf8) that have the resources of the source in @folders. */
GPtrArray *fl_jvm_list_resources (const FlBuild *build, GStrv folders);

/* Whether the file is source in Kotlin, Groovy or Scala. */
gboolean fl_jvm_is_other_language (const char *path);

/* A bug may name a test without its package, so one name can fit several files. These return the
 * path of each file that fits one of @tests, which belongs to @build; and the test's full name,
 * Class#method, in each of those files. Both arrays are (element-type utf8). */
GPtrArray *fl_jvm_find_test_files (const FlBuild *build, const char *const *tests);
GPtrArray *fl_jvm_qualify_tests (const FlBuild *build, const char *const *tests);

/* Returns the texts of Maven's and Gradle's build files in the relative @folder, joined. */
char *fl_jvm_load_build_files (const FlBuild *build, const char *folder);

/* Adds the user's settings for javac to @request. */
void fl_jvm_add_compiler_settings (const FlBuild *build, FlMessage *request);

/* Returns a request that the compiler do @action with the build's @files. It has no class path
 * yet. */
FlMessage *fl_jvm_request_compiler (const FlBuild *build,
                                    const char *action,
                                    GPtrArray *files,
                                    const char *output);

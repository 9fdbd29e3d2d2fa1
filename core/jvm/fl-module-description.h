/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "jvm/fl-java-project.h"

/* Maven and Gradle describe each module in an FlMessage, whose paths are absolute:
 *
 *   folder, sources, tests             its own folder, and those of its code
 *   classes, test-classes              the folders that the tool compiles into
 *   source-compiled, tests-compiled    present if the tool has done that
 *   library                            the class path of its tests, with other modules' classes
 *   include, exclude                   Ant's patterns of the test files to run
 *   tags, excluded-tags                JUnit's expressions of tags, with commas between them
 *   jvm-option, jvm-command-line       options for the tests' JVM: one word, or several
 *   variable                           NAME=VALUE for the tests
 *   fork                               present if each test class needs its own JVM
 *   jdk                                the folder of a newer JDK that the tests need
 */

/* Gives @build the libraries of the messages in @text. Unless it @keeps_layout,
 * it also gets their layout and modules, and the classes if all were compiled. Returns FALSE if no
 * module has any code. */
gboolean fl_jvm_take_description (FlBuild *build, const char *text, gboolean keeps_layout);

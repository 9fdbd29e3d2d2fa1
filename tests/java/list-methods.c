/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads paths from standard input, and prints the methods that the scanner finds in each, as
 * ListMethods.java does with the JDK's parser. */

#include <stdio.h>

#include "base/fl-encoding.h"
#include "java/fl-java-file.h"

int
main (void)
{
  char path[4096];

  while (fgets (path, sizeof path, stdin) != NULL)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *text = fl_text_load (g_strchomp (path), &error);
      g_autoptr (FlJavaFile) file = NULL;

      if (text == NULL)
        g_error ("%s", error->message);

      file = fl_java_file_scan (text);
      for (guint i = 0; i < file->members->len; i++)
        {
          const FlJavaMember *member = fl_java_file_get_member (file, i);

          if (member->kind == FL_JAVA_METHOD || member->kind == FL_JAVA_CONSTRUCTOR)
            printf ("%s %s %s %u-%u\n", path, fl_java_file_get_type (file, member->type)->full_name,
                    member->kind == FL_JAVA_METHOD ? member->name : "<init>", member->first_line,
                    member->last_line);
        }
    }

  return 0;
}

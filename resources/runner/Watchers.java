// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Adds the probes that mutants are run with. If the request has a "watch" those are LoopProbes, and
 * if that is "state" they are StateProbes too.
 */
final class Watchers {
  private final Message request;
  private final ClassIndex index;

  /** Null unless the state is watched. */
  private final Reach reach;

  private boolean hasMissedCode;

  /** The index is the project's. The classes of Libraries are in the request's "overlay". */
  Watchers(Message request, ClassIndex index) throws IOException {
    this.request = request;
    this.index = index;
    boolean watchesState = request.all("watch").contains("state");
    reach = watchesState ? new Reach(new ClassIndex(request.all("overlay"))) : null;
  }

  /**
   * Fills the "overlay" with the classes of each "classes" folder, which report their uses too, and
   * with those that they need of each "library". The reply is "unwatched" if some code has no room
   * for the probes.
   */
  static Message makeOverlay(Message request) throws IOException {
    ClassIndex project = new ClassIndex(request.all("classes"));
    Map<String, byte[]> classes = new HashMap<>();
    classes.putAll(Libraries.findUsed(project, request.all("library")));
    for (String name : project.names()) {
      if (project.find(name) != null) {
        classes.put(name, Files.readAllBytes(project.fileOf(name)));
      }
    }
    // Reach must find them all there before any is changed.
    for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
      ClassFiles.write(findInOverlay(request, entry.getKey()), entry.getValue());
    }

    Watchers watchers = new Watchers(request, project);
    ClassUses uses = new ClassUses(project);
    for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
      byte[] watched = watchers.rewrite(entry.getValue(), uses);
      ClassFiles.write(findInOverlay(request, entry.getKey()), watched);
    }
    return watchers.hasMissedCode ? new Message().add("unwatched", true) : new Message();
  }

  private static Path findInOverlay(Message request, String name) {
    return Paths.get(request.get("overlay"), name + ".class");
  }

  /** For a class whose lines are not measured. Returns the same array if nothing is added. */
  byte[] rewrite(byte[] bytes, ClassUses uses) throws IOException {
    SizeLimit limit = new SizeLimit();
    boolean[] changed = {request.has("watch")};
    Consumer<ClassNode> change =
        type -> {
          changed[0] |= !isOfLibrary(type) && uses.addTo(type, limit);
          addTo(type, limit);
        };
    try {
      byte[] rewritten = limit.fit(() -> Bytecode.edit(bytes, change));
      return changed[0] ? rewritten : bytes;
    } catch (ClassTooLargeException noRoomForConstants) {
      hasMissedCode = true;
      return bytes;
    }
  }

  void addTo(ClassNode type, SizeLimit limit) {
    if (!request.has("watch")) {
      return;
    }

    for (MethodNode method : type.methods) {
      if (limit.detailOf(method.name, method.desc) == SizeLimit.Detail.NOTHING) {
        hasMissedCode = true;
      } else if (method.instructions.size() > 0 && !isOfLibrary(type)) {
        LoopProbes.addTo(method, index);
      }
    }
    if (reach != null) {
      StateProbes.addTo(type, limit, reach);
    }
  }

  /** Such a class has no other probes than for its state, as it has none in the plain way. */
  private boolean isOfLibrary(ClassNode type) {
    return request.has("library") && index.find(type.name) == null;
  }
}

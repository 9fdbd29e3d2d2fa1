// SPDX-License-Identifier: GPL-3.0-or-later

package faultline;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/**
 * A digest of how far the static fields of a project have moved from what their classes'
 * initialisers left in them. It is the same in every JVM that has done the same. It looks into the
 * project's own objects and some of the JDK's, and runs none of the project's code. A field
 * that leads to anything else which can change is hidden.
 */
final class StaticState {
  private static final int MOST_LEVELS = 6;
  private static final int MOST_OBJECTS = 20_000;

  /** The classes that have no state that a test can change. */
  private static final Pattern STATELESS =
      Pattern.compile("java\\.lang\\.(Object|Enum|Record|String\\$CaseInsensitiveComparator)");

  /** The classes of values whose text tells them apart. */
  private static final Pattern PRINTABLE =
      Pattern.compile(
          "java\\.lang\\.(Boolean|Character|Class|reflect\\.(Method|Field|Constructor))"
              + "|java\\.time\\.\\w+|java\\.math\\..*|sun\\.nio\\.cs\\.(?!Stream)\\w+"
              + "|java\\.util\\.(Locale|UUID|Currency|concurrent\\.atomic\\.AtomicBoolean)"
              + "|java\\.io\\.File|java\\.net\\.UR[IL]");

  /**
   * The containers whose contents, in order, are all that a test can see of them. A hash table is
   * none, since its capacity decides the order of what is added later. Nor is a view, which may be
   * of one of the project's own collections, whose code must not run.
   */
  private static final Pattern CONTAINER =
      Pattern.compile(
          "java\\.util\\.(ArrayList|Arrays\\$ArrayList|ArrayDeque|Linked(List|HashMap|HashSet)"
              + "|Tree(Map|Set)|EnumMap|\\w+EnumSet|Collections\\$(Empty|Singleton)(List|Map|Set)"
              + "|ImmutableCollections\\$List\\w+|concurrent\\.CopyOnWriteArrayList)");

  private final Map<Class<?>, Long> initial = new HashMap<>();
  private final Map<Class<?>, List<Field>> fields = new HashMap<>();
  private final BitSet hidden = new BitSet();
  private final Predicate<Class<?>> isOwn;
  private Field root;
  private int room;

  StaticState(Predicate<Class<?>> isOwn) {
    this.isOwn = isOwn;
  }

  /** Fields that share a number are taken for one, which at worst has more tests run. */
  static int numberField(String name) {
    return name.hashCode() & (Watch.FIELD_NUMBERS - 1);
  }

  /** Takes a class that has just been initialised, and returns the digest of its fields. */
  synchronized long add(Class<?> type) {
    initial.put(type, digestStatics(type));
    return initial.get(type);
  }

  /** It is 0 while nothing has changed. */
  synchronized long digest() {
    long sum = 0;
    for (Map.Entry<Class<?>, Long> entry : new HashMap<>(initial).entrySet()) {
      long change = digestStatics(entry.getKey()) - entry.getValue();
      sum += change * (entry.getKey().getName().hashCode() | 1);
    }
    return sum;
  }

  /** Whether any of these fields, by their numbers, has been found to be hidden. */
  synchronized boolean hidesAny(BitSet numbers) {
    return hidden.intersects(numbers);
  }

  private long passOver(Class<?> type) {
    return STATELESS.matcher(type.getName()).matches() ? 1 : hide();
  }

  private long hide() {
    hidden.set(numberField(root.getName()));
    return 1;
  }

  private long digestStatics(Class<?> type) {
    room = MOST_OBJECTS;
    try {
      return digestFields(type, null, 0);
    } catch (IllegalAccessException | RuntimeException | LinkageError unreadable) {
      hidden.set(0, Watch.FIELD_NUMBERS);
      return 0;
    }
  }

  private long digestFields(Class<?> type, Object owner, int level) throws IllegalAccessException {
    long digest = 0;
    for (Field field : fields.computeIfAbsent(type, StaticState::listFields)) {
      if (Modifier.isStatic(field.getModifiers()) == (owner == null)) {
        root = owner == null ? field : root;
        digest = mix(digest, digestValue(field.get(owner), level + 1));
      }
    }
    return digest;
  }

  private static List<Field> listFields(Class<?> type) {
    List<Field> declared = new ArrayList<>(Arrays.asList(type.getDeclaredFields()));
    declared.removeIf(field -> field.isSynthetic() && Modifier.isStatic(field.getModifiers()));
    declared.forEach(field -> field.setAccessible(true));
    return declared;
  }

  private long digestValue(Object value, int level) throws IllegalAccessException {
    if (value == null || level > MOST_LEVELS || room-- < 0) {
      return value == null ? 0 : hide();
    }
    if (value instanceof Object[]) {
      return digestAll(Arrays.asList((Object[]) value), level);
    }
    if (value.getClass().getClassLoader() == null) {
      return digestPlatformValue(value, level);
    }

    Class<?> type = value.getClass();
    long digest = isOwn.test(type) ? type.getName().hashCode() : 0;
    digest = value instanceof Enum ? mix(digest, ((Enum<?>) value).ordinal()) : digest;
    for (; isOwn.test(type); type = type.getSuperclass()) {
      digest = mix(digest, digestFields(type, value, level));
    }
    return mix(digest, passOver(type));
  }

  private long digestPlatformValue(Object value, int level) throws IllegalAccessException {
    String name = value.getClass().getName();
    if (value instanceof long[] || value instanceof int[]) {
      return digestNumbers(
          value instanceof int[]
              ? Arrays.stream((int[]) value).asLongStream()
              : Arrays.stream((long[]) value));
    }
    if (value.getClass().isArray()) {
      return Arrays.deepHashCode(new Object[] {value});
    }
    if (value instanceof String
        || value instanceof Number
        || value instanceof Enum
        || PRINTABLE.matcher(name).matches()) {
      return mix(name.hashCode(), digestText(value.toString()));
    }
    if (value instanceof Pattern) {
      return mix(((Pattern) value).flags(), digestText(value.toString()));
    }
    if (value instanceof AtomicReference) {
      return mix(1, digestValue(((AtomicReference<?>) value).get(), level + 1));
    }
    if (!CONTAINER.matcher(name).matches()) {
      return passOver(value.getClass());
    }
    if (value instanceof Collection) {
      return mix(name.hashCode(), digestAll((Collection<?>) value, level));
    }
    Map<?, ?> map = (Map<?, ?>) value;
    long keys = mix(name.hashCode(), digestAll(map.keySet(), level));
    return mix(keys, digestAll(map.values(), level));
  }

  private static long digestNumbers(LongStream numbers) {
    return numbers.reduce(1, StaticState::mix);
  }

  static long digestText(String text) {
    long digest = 1;
    for (int i = 0; i < text.length(); i++) {
      digest = mix(digest, text.charAt(i));
    }
    return digest;
  }

  private long digestAll(Collection<?> values, int level) throws IllegalAccessException {
    long digest = values.size() + 1L;
    if (values.size() > room) {
      return mix(digest, hide());
    }
    for (Object value : values) {
      digest = mix(digest, digestValue(value, level + 1));
    }
    return digest;
  }

  private static long mix(long digest, long part) {
    long mixed = (digest * 31 + part + 1) * 0x9E3779B97F4A7C15L;
    return mixed ^ mixed >>> 29;
  }
}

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
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;

/**
 * A digest of how far the static fields of a project have moved from what their classes'
 * initialisers left in them. It is the same in every JVM that has done the same. It looks into the
 * project's own objects and the JDK's collections, and runs none of the project's code. A field
 * that leads to anything else which can change is hidden.
 */
final class StaticState {
  private static final int MOST_LEVELS = 6;
  private static final int MOST_OBJECTS = 20_000;

  /** The classes of values that never change, or in no way that a test would see. */
  private static final Pattern CONSTANT =
      Pattern.compile(
          "java\\.lang\\.(Object|Enum|Record|reflect\\..*)|java\\.(time|math)\\..*"
              + "|sun\\.nio\\.cs\\..*"
              + "|java\\.util\\.(Locale|UUID|Currency|regex\\.Pattern)|java\\.io\\.File"
              + "|java\\.net\\.UR[IL]|java\\..*Comparator|.*Log(ger(Adapter)?)?");

  private final Map<Class<?>, Long> initial = new HashMap<>();
  private final Map<Class<?>, List<Field>> fields = new HashMap<>();
  private final BitSet hidden = new BitSet();
  private ClassLoader loader;
  private Field root;
  private int room;

  /** Fields that share a number are taken for one, which at worst has more tests run. */
  static int numberField(String name) {
    return name.hashCode() & (Watch.FIELD_NUMBERS - 1);
  }

  synchronized void add(Class<?> type) {
    initial.put(type, digestStatics(type));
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
    return CONSTANT.matcher(type.getName()).matches() ? 1 : hide();
  }

  private long hide() {
    hidden.set(numberField(root.getName()));
    return 1;
  }

  private long digestStatics(Class<?> type) {
    loader = type.getClassLoader();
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
    declared.removeIf(Field::isSynthetic);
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

    long digest = value instanceof Enum ? ((Enum<?>) value).ordinal() + 2 : 1;
    Class<?> type = value.getClass();
    for (; type.getClassLoader() == loader; type = type.getSuperclass()) {
      digest = mix(digest, digestFields(type, value, level));
    }
    return mix(digest, passOver(type));
  }

  private long digestPlatformValue(Object value, int level) throws IllegalAccessException {
    if (value.getClass().isArray()) {
      return Arrays.deepHashCode(new Object[] {value});
    }
    if (value instanceof CharSequence
        || value instanceof Number
        || value instanceof Boolean
        || value instanceof Character
        || value instanceof Enum
        || value instanceof Class
        || value instanceof AtomicBoolean) {
      return mix(1, value.toString().hashCode());
    }
    // A view may be of one of the project's own collections, whose code must not run.
    if (value.getClass().getName().contains("Unmodifiable")) {
      return hide();
    }
    if (value instanceof Map) {
      return digestAll(((Map<?, ?>) value).entrySet(), level - 1);
    }
    if (value instanceof Map.Entry) {
      Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
      return digestAll(Arrays.asList(entry.getKey(), entry.getValue()), level);
    }
    if (value instanceof AtomicReference) {
      return mix(1, digestValue(((AtomicReference<?>) value).get(), level + 1));
    }
    return value instanceof Collection
        ? digestAll((Collection<?>) value, level)
        : passOver(value.getClass());
  }

  /** The order of a set may depend on addresses. */
  private long digestAll(Collection<?> values, int level) throws IllegalAccessException {
    long digest = values.size() + 1L;
    if (values.size() > room) {
      return mix(digest, hide());
    }
    for (Object value : values) {
      long part = digestValue(value, level + 1);
      digest = values instanceof Set ? digest + mix(1, part) : mix(digest, part);
    }
    return digest;
  }

  private static long mix(long digest, long part) {
    long mixed = (digest * 31 + part + 1) * 0x9E3779B97F4A7C15L;
    return mixed ^ mixed >>> 29;
  }
}

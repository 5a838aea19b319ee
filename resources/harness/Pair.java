package judge;

import java.util.AbstractMap;

/** The pair that LeetCode supplies unasked, often as a memo's key. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}

package pack.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a public static method of a settings type that builds it from a shorter YAML form. The one
 * parameter says which: a {@code List} takes a sequence, a {@code Map} a mapping, anything else a
 * scalar. A type may have one of each, and may then be a sealed interface instead of a record.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Shorthand {}

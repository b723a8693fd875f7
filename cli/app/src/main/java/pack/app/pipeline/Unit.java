package pack.app.pipeline;

import java.util.List;
import java.util.SortedMap;
import pack.api.Instance;
import pack.api.Place;
import pack.api.Stage;
import pack.api.Step;

/**
 * An instance of a stage, with its settings and the steps that its type declared.
 *
 * @param spelled each setting in a form that differs whenever its value does
 */
public record Unit<S extends Record>(
    Stage<S> stage,
    S settings,
    Instance instance,
    Place place,
    SortedMap<String, String> spelled,
    List<Step> steps) {}

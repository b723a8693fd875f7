package pack.stages.bindings.select;

import java.util.List;
import java.util.Optional;
import pack.api.Doc;
import pack.api.Located;

/** One API to generate. */
public record Choice(
    @Doc("The API as the registry names it, such as gl, gles2, glx, wgl, egl or opencl.")
        Located<String> api,
    @Doc("A profile such as core or compatibility. By default nothing is removed.")
        Optional<Located<String>> profile,
    @Doc("The newest version to take. By default, the newest there is.")
        Optional<Located<String>> version,
    @Doc("The extensions to take; a name may end in *. By default all, and with [] none.")
        Optional<List<Located<String>>> extensions) {}

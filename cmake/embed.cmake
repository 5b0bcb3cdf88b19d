# Compiles files into a library, so that a copied executable works without them.

# plonk_embed(TARGET FUNCTION NAME FILE [NAME FILE]...) makes a library that defines
# `std::span<const plonk::Asset> plonk::FUNCTION()`.
function(plonk_embed target function)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target})
    set(sources ${folder}/index.cpp)
    while(ARGN)
        list(POP_FRONT ARGN name file)
        string(MAKE_C_IDENTIFIER "asset_${name}" symbol)
        file(CONFIGURE OUTPUT ${folder}/${symbol}.c @ONLY CONTENT
[[const unsigned char @symbol@[] = {
#embed "@file@"
};
const unsigned long @symbol@_size = sizeof @symbol@;
]])
        set_source_files_properties(${folder}/${symbol}.c PROPERTIES OBJECT_DEPENDS ${file})
        list(APPEND sources ${folder}/${symbol}.c)
        string(APPEND declarations "extern \"C\" const unsigned char ${symbol}[];\n")
        string(APPEND declarations "extern \"C\" const unsigned long ${symbol}_size;\n")
        string(APPEND rows "        {\"${name}\", {${symbol}, ${symbol}_size}},\n")
    endwhile()
    file(CONFIGURE OUTPUT ${folder}/index.cpp @ONLY CONTENT
[[#include "base/assets.hpp"
@declarations@
std::span<const plonk::Asset> plonk::@function@() {
    static const std::vector<Asset> assets{
@rows@    };
    return assets;
}
]])
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/core)
endfunction()

# Appends to the list VARIABLE a NAME FILE pair for each file here that matches one of the patterns.
function(plonk_list_assets variable)
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    foreach(name IN LISTS names)
        list(APPEND ${variable} ${name} ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    endforeach()
    set(${variable} ${${variable}} PARENT_SCOPE)
endfunction()

# What all of Plonk's own targets have in common.

# Gives TARGET the project's warnings and precompiled headers.
function(plonk_target target)
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${PLONK_WERROR})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        # Designated initialisers leave members at their defaults on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                                                 -ffunction-sections -fdata-sections)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # GCC's optimiser raises these inside correct uses of std::string, std::vector and std::optional.
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized -Wno-stringop-overflow
                                                 -Wno-stringop-overread -Wno-array-bounds -Wno-free-nonheap-object)
        # Level 2 mistakes the temporaries in an arm of ?: for dangling ones.
        target_compile_options(${target} PRIVATE -Wdangling-pointer=1)
    endif()
    if(PLONK_PRECOMPILE AND TARGET plonk_base AND NOT target STREQUAL plonk_base)
        target_precompile_headers(${target} REUSE_FROM plonk_base)
    elseif(PLONK_PRECOMPILE)
        target_precompile_headers(${target} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/standard_headers.hpp)
    endif()
endfunction()

# Adds every .cpp file under FOLDER to TARGET; a library leaves out main.cpp.
function(plonk_sources target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp)
    get_target_property(type ${target} TYPE)
    if(NOT type STREQUAL "EXECUTABLE")
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    endif()
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${PLONK_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH group)
        cmake_path(RELATIVE_PATH group)
        string(MAKE_C_IDENTIFIER ${group} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    plonk_target(${target})
endfunction()

# One library a layer. Each may include and link only those before it.
set(layers base model rules script picture shapes generate edit formats export)

set(libraries_of_base third_party::json Threads::Threads ${CMAKE_DL_LIBS} plonk_core_assets)
set(libraries_of_picture third_party::stb third_party::deflate third_party::xxhash)
set(libraries_of_edit third_party::xxhash)
set(libraries_of_formats third_party::pugixml third_party::deflate third_party::zstd)
set(libraries_of_export third_party::lz4 third_party::deflate third_party::haru third_party::xxhash)

foreach(layer IN LISTS layers)
    add_library(plonk_${layer} STATIC)
    plonk_sources(plonk_${layer} ${layer})
    target_include_directories(plonk_${layer} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(plonk_${layer} PUBLIC ${previous} PRIVATE ${libraries_of_${layer}})
    set(previous plonk_${layer})
endforeach()
add_library(plonk::core ALIAS ${previous})
set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS PLONK_VERSION="${PROJECT_VERSION}")
set_source_files_properties(export/render/pdf.cpp PROPERTIES COMPILE_DEFINITIONS "${PLONK_HARU_DEFINITION}")
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    # RapidJSON 1.1 adds to a null pointer, only to find that its empty stack must grow.
    set_source_files_properties(base/json_reader.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=pointer-overflow)
endif()
# The system's headers define macros that no other file should see.
set_source_files_properties(base/system.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

list(JOIN layers "," layer_list)
add_custom_target(plonk_check_layers ALL
    COMMAND ${CMAKE_COMMAND} -DCORE=${CMAKE_CURRENT_SOURCE_DIR} -DLAYERS=${layer_list}
            -P ${PROJECT_SOURCE_DIR}/cmake/check_layers.cmake
    COMMENT "Checking the layers of core/"
    VERBATIM)

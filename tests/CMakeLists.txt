add_library(plonk_test_support STATIC)
plonk_sources(plonk_test_support support)
target_include_directories(plonk_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(plonk_test_support PUBLIC plonk::core Catch2::Catch2WithMain PRIVATE third_party::deflate)
set_source_files_properties(support/places.cpp PROPERTIES COMPILE_DEFINITIONS
    "PLONK_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";PLONK_BIN_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
# Only this calls Catch2, whose main() the benchmark and the fuzzer must not link.
set_source_files_properties(support/reporting.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Builds the tests under FOLDER as `FOLDER-tests`, linked with the libraries that follow.
function(plonk_tests folder)
    add_executable(${folder}-tests)
    plonk_sources(${folder}-tests ${folder})
    if(NOT MSVC)
        # Optimising test bodies takes far longer than running them.
        target_compile_options(${folder}-tests PRIVATE -O0)
        set_target_properties(${folder}-tests PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    endif()
    target_link_libraries(${folder}-tests PRIVATE plonk_test_support ${ARGN})
    add_test(NAME ${folder} COMMAND ${folder}-tests)
endfunction()

plonk_tests(core third_party::deflate third_party::lz4 third_party::zstd)
plonk_tests(cli third_party::deflate third_party::lz4)
add_dependencies(cli-tests plonk)

if(PLONK_EDITOR)
    plonk_tests(editor plonk_editor)
    add_dependencies(editor-tests plonk plonk-editor)
endif()
plonk_tests(amiga)
add_dependencies(amiga-tests plonk)

if(PLONK_EDITOR)
    add_executable(plonk-bench)
    plonk_sources(plonk-bench bench)
    target_link_libraries(plonk-bench PRIVATE plonk_test_support plonk_editor)
    add_dependencies(plonk-bench plonk plonk-editor)
endif()

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(plonk-fuzz)
    plonk_sources(plonk-fuzz fuzz)
    target_link_libraries(plonk-fuzz PRIVATE plonk_test_support -fsanitize=fuzzer)
endif()

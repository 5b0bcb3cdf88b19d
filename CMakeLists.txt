cmake_minimum_required(VERSION 3.22)
project(Plonk VERSION 0.1.0 DESCRIPTION "A tile-map editor for retro game coders" LANGUAGES C CXX)

option(PLONK_EDITOR "Build plonk-editor as well as the command line" ON)
option(PLONK_TESTS "Build the tests and benchmarks" ON)
option(PLONK_PRECOMPILE "Precompile the standard headers" ON)
option(PLONK_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/targets.cmake)
include(cmake/embed.cmake)
include(third_party/libraries.cmake)

add_subdirectory(assets)
add_subdirectory(core)
add_subdirectory(app)

if(PLONK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

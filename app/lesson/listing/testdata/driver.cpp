// Prints the answer for each array on standard input, from the program enrolled as argv[1].
#include <iostream>
#include <map>
#include <string>
#include <vector>

using Solve = int (*)(std::vector<int>&);

static std::map<std::string, Solve>& programs() {
    static std::map<std::string, Solve> all;
    return all;
}

// Each program calls this before main.
bool enrol(const char* id, Solve solve) { return programs().emplace(id, solve).second; }

int main(int, char** argv) {
    Solve solve = programs().at(argv[1]);
    for (std::size_t n; std::cin >> n;) {
        std::vector<int> nums(n);
        for (int& value : nums) {
            std::cin >> value;
        }
        std::cout << solve(nums) << "\n";
    }
}

#include <iostream>
using namespace std;

int jump, start, via, avoid, finish;

long long ways(int x, int goal) {
    if (x > goal || x == avoid)
        return 0;
    if (x == goal)
        return 1;
    return ways(x + 1, goal) + ways(x + jump, goal) + ways(2 * x, goal);
}

int main() {
    cin >> jump >> start >> via >> avoid >> finish;
    cout << ways(start, via) * ways(via, finish) << endl;
}

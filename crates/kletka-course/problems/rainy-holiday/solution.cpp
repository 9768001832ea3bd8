#include <fstream>
#include <iostream>
#include <string>
using namespace std;

int main() {
    int k;
    cin >> k;
    ifstream file("weather.txt");
    string s;
    file >> s;
    int n = s.size(), first = 0, rainy = 0, best = 0;
    for (int last = 0; last < n; last++) {
        rainy += s[last] == 'R';
        while (rainy > k)
            rainy -= s[first++] == 'R';
        best = max(best, last - first + 1);
    }
    cout << best << endl;
}

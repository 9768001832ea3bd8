#include <fstream>
#include <iostream>
#include <string>
using namespace std;

int main() {
    ifstream file("garland.txt");
    string s;
    file >> s;
    int n = s.size(), length = 1, best = 1, start = 1;
    for (int i = 1; i < n; i++) {
        length = s[i] != s[i - 1] ? length + 1 : 1;
        if (length > best) {
            best = length;
            start = i - length + 2;
        }
    }
    cout << best << " " << start << endl;
}

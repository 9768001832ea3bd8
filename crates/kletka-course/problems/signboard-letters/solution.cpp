#include <iostream>
#include <algorithm>
#include <map>
#include <string>
using namespace std;

int main() {
    string box, word;
    cin >> box >> word;
    map<char, int> have, need;
    for (char c : box) {
        have[c]++;
    }
    for (char c : word) {
        need[c]++;
    }
    int signs = box.size();
    for (char c : word) {
        signs = min(signs, have[c] / need[c]);
    }
    cout << signs << endl;
}
